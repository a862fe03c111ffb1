#include "plan/steps.h"

#include "core/paths.h"
#include "core/tr.h"
#include "plan/cmake_definitions.h"
#include "plan/fetch_steps.h"
#include "plan/python_steps.h"
#include "plan/requirements.h"
#include "plan/step_environment.h"

#include <algorithm>

namespace gpuwiz
{
namespace
{

// A solution for everything, else the target's own project. Until configure has made them, this is a guess.
QString msBuildProject(const Discoveries &discoveries, const QString &binary, const QString &target)
{
    QStringList files = discoveries.projectFiles.value(binary);
    files.removeIf([&](const QString &path) {
        return target.isEmpty() ? path.endsWith(".vcxproj") : fileNameOf(path) != target + ".vcxproj";
    });
    const auto nearest = std::ranges::min_element(
        files, {}, [](const QString &path) { return std::pair(path.count('/'), !path.endsWith(".slnx")); });
    return nearest != files.end() ? *nearest
                                  : binary + '/' + (target.isEmpty() ? "ALL_BUILD" : target) + ".vcxproj";
}

class StepMaker
{
public:
    StepMaker(const PlanInput &input, const Needs &needs, const Plan &plan)
        : m_input(input), m_needs(needs), m_plan(plan), m_toolchain(plan.toolchain),
          m_settings(settingsFor(input.recipe, plan.variables)), m_environment(buildEnvironment(input, plan)),
          // A plan lists its steps even where a tool is missing; its findings say so.
          m_cmake(m_toolchain.cmake ? m_toolchain.cmake->path : "cmake")
    {
    }

    QList<Step> make()
    {
        m_steps = fetchSteps(m_input, m_plan, m_environment);
        addPython();
        addTrial();
        if (m_input.recipe.isPythonProject)
            addWheelBuild();
        else
            addConfigureAndCompile();
        addInstall();
        addProof();
        return m_steps;
    }

private:
    // Completes the step with the environment and folder that every command has.
    Step &add(Step step, const QString &program, const QStringList &arguments)
    {
        step.command = {program, arguments, m_environment, m_plan.folders.root};
        if (step.stage == Stage::Trial || (step.stage > Stage::Trial && !m_toolchain.usesMsBuild()))
            step.msvcEnvironment = m_plan.msvcEnvironment;
        return m_steps.emplace_back(step);
    }

    QString projectFolder() const
    {
        const QString &source = m_plan.folders.source;
        return m_settings.subdirectory.isEmpty() ? source : source + '/' + m_settings.subdirectory;
    }

    QString executable(const QString &path) const
    {
        return m_input.machine.os == Os::Windows ? path + ".exe" : path;
    }

    void addPython()
    {
        if (!lacksModules(m_toolchain.python.value_or(Python()), m_needs))
            return;
        add({"venv", Tr::tr("Make a private Python environment"), Stage::Prepare, action::MakeVenv{}},
            m_toolchain.python ? m_toolchain.python->path : "python",
            {"-m", "venv", "--system-site-packages", m_plan.folders.venv()});
        add({"python-modules", Tr::tr("Install the Python modules"), Stage::Prepare,
             action::InstallPythonModules{}},
            m_plan.variables.value("python"),
            QStringList{"-m", "pip", "install", "--disable-pip-version-check", "--"} + m_needs.pythonModules);
    }

    void addTrial()
    {
        if (m_input.recipe.isQuick || !m_toolchain.cuda || !m_toolchain.host)
            return;
        const QString program = executable(m_plan.folders.trial() + "/trial");
        QStringList arguments{
            m_plan.folders.trial() + "/trial.cu", "-o", program, "-ccbin", m_toolchain.host->compiler.path,
            "-L" + m_toolchain.cuda->libraryDir};
        if (m_toolchain.host->studio)
            arguments << "--use-local-env";
        for (const Architecture &architecture : m_toolchain.architectures)
            arguments
                << QString("-gencode=arch=compute_%1,code=[sm_%1,compute_%1]").arg(architecture.toString());
        if (m_toolchain.cudnn)
            arguments << "-DWITH_CUDNN"
                      << "-I" + m_toolchain.cudnn->includeDir
                      << "-L" + folderOf(m_toolchain.cudnn->linkLibrary) << "-lcudnn";
        if (m_environment.contains("CUDAFLAGS"))
            arguments << m_input.choices.cudaFlags;
        const bool canRun = m_plan.whyNotRun.isEmpty();
        add({"trial", Tr::tr("Try the toolchain on a tiny kernel"), Stage::Trial, action::Trial{!canRun}},
            m_toolchain.cuda->nvcc, arguments);
        if (canRun)
            addRun({"trial-run", Tr::tr("Run the tiny kernel"), Stage::Trial, action::Trial{true}}, program,
                   {}, {});
    }

    void addRun(const Step &heading, const QString &program, const QStringList &arguments,
                const QStringList &libraryDirs)
    {
        Step &step = add(heading, program, arguments);
        step.command.environment =
            withRuntimeDirs(m_environment, m_input.machine, libraryDirs + m_plan.runtimeDirs);
        step.msvcEnvironment.reset();
        // A GPU program that hangs would otherwise hold the build for ever; the first run may compile PTX.
        step.timeout = std::chrono::minutes(15);
    }

    void addConfigure(const Step &heading, const QString &source, const QString &binary,
                      const Variables &definitions)
    {
        QStringList arguments =
            QStringList{"-S", source, "-B", binary} + generatorArguments(m_input, m_needs, m_toolchain);
        // We pass more than most projects read. With definitions of the user's own, the warning catches
        // typing errors.
        if (heading.stage != Stage::Configure || m_input.choices.definitions.isEmpty())
            arguments << noUnusedWarningArgument(m_toolchain);
        add(heading, m_cmake, arguments + definitionArguments(definitions));
    }

    QStringList msBuildOptions() const
    {
        const QString jobs = QString::number(m_plan.jobs);
        // /m alone runs projects in parallel; the properties add files, within the same limit.
        return {"/nologo",
                "/verbosity:minimal",
                "/p:Configuration=Release",
                "/p:Platform=x64",
                "/m:" + jobs,
                "/p:UseMultiToolTask=true",
                "/p:EnforceProcessCountAcrossBuilds=true",
                "/p:CL_MPCount=" + jobs,
                "/p:MultiProcMaxCount=" + jobs,
                "/nodeReuse:false"};
    }

    void addBuildTool(const Step &heading, const QString &binary, const QString &target)
    {
        if (m_toolchain.usesMsBuild()) {
            add(heading, m_toolchain.buildTool.isEmpty() ? "MSBuild.exe" : m_toolchain.buildTool,
                QStringList{msBuildProject(m_input.discoveries, binary, target)} + msBuildOptions());
            return;
        }
        const QStringList only = target.isEmpty() ? QStringList() : QStringList{"--target", target};
        add(heading, m_cmake,
            QStringList{"--build", binary, "--parallel", QString::number(m_plan.jobs)} + only);
    }

    void addConfigureAndCompile()
    {
        const Folders &folders = m_plan.folders;
        const QString source = projectFolder();
        addConfigure({.name = "configure",
                      .title = Tr::tr("Configure"),
                      .stage = Stage::Configure,
                      .action = action::Configure{source, generatorArguments(m_input, m_needs, m_toolchain),
                                                  m_toolchain.cuda && m_needs.callsNvccItself},
                      .weight = 5},
                     source, folders.binary(), m_plan.definitions);
        if (m_input.recipe.takesAnySource() && m_toolchain.cuda)
            m_steps << Step{"commands", Tr::tr("Check the compile commands"), Stage::Configure,
                            action::CheckCommands{}};
        const QStringList targets =
            m_settings.targets.isEmpty() ? QStringList{QString()} : m_settings.targets;
        for (const QString &target : targets) {
            const bool isFirst = target == targets.first();
            addBuildTool({.name = isFirst ? "build" : "build-" + target,
                          .title = isFirst ? Tr::tr("Compile") : Tr::tr("Compile %1").arg(target),
                          .stage = Stage::Build,
                          .action = action::Compile{target, m_toolchain.usesMsBuild() ? msBuildOptions()
                                                                                      : QStringList()},
                          .weight = isFirst && !m_input.recipe.isQuick ? 85 : 5},
                         folders.binary(), target);
        }
    }

    void addWheelBuild()
    {
        const Folders &folders = m_plan.folders;
        const auto addScript = [&](const Step &heading, const QString &job, const QStringList &more) {
            const Command command = pythonCommand(
                m_input, m_plan, QStringList{"build", job, projectFolder(), folders.buildTools()} + more);
            add(heading, command.program, command.arguments).command.environment =
                withBuildSettings(m_environment, m_input, m_plan);
        };
        addScript({"build-tools", Tr::tr("Get the build tools"), Stage::Configure, action::FetchBuildTools{}},
                  "tools", m_input.choices.pythonModules);
        addScript({.name = "build",
                   .title = Tr::tr("Compile"),
                   .stage = Stage::Build,
                   .action = action::BuildWheel{},
                   .weight = 85},
                  "wheel", {folders.binary()});
    }

    void addTry(Step step, const QString &job, const QStringList &more = {})
    {
        step.command = pythonCommand(
            m_input, m_plan,
            QStringList{"try", job, wheelPath(m_input, m_plan), m_plan.folders.wheelTrial()} + more);
        step.timeout = std::chrono::minutes(job == "requirements" ? 0 : 15);
        m_steps << step;
    }

    // In the user's own Python, and before anything in it changes.
    void addWheelProof()
    {
        addTry(
            {"requirements", Tr::tr("Get what the wheel needs"), Stage::Proof, action::FetchRequirements{}},
            "requirements");
        addTry({"import", Tr::tr("Import it"), Stage::Proof, action::ImportWheel{}}, "import");
        if (m_plan.proof && m_plan.whyNotRun.isEmpty())
            addTry({"proof-run", Tr::tr("Compute on the GPU"), Stage::Proof, action::RunProof{}}, "script",
                   proofArguments());
        m_steps << Step{"install-into", Tr::tr("Check the environment"), Stage::Proof,
                        action::CheckInstalled{}};
    }

    QStringList proofArguments() const
    {
        const Proof proof = m_plan.proof.value_or(Proof());
        QStringList arguments =
            proof.isScript() ? QStringList{m_plan.folders.proof() + "/main.py"} : QStringList();
        for (const QString &argument : proof.arguments)
            arguments << expand(argument, m_plan.variables);
        return arguments;
    }

    void addInstall()
    {
        const Step install{"install", Tr::tr("Install"), Stage::Install, action::Install{}};
        if (m_input.recipe.hasInstallRules)
            add(install, m_cmake, {"--install", m_plan.folders.binary(), "--config", "Release"});
        else
            m_steps << install;
        if (m_input.isStaged)
            m_steps.last().command.environment["DESTDIR"] = m_plan.folders.staging();
    }

    void addProofBuild()
    {
        const Folders &folders = m_plan.folders;
        Variables definitions = toolDefinitions(m_plan);
        // The driver's library is not here to link against; the machine that runs the result has it.
        if (m_input.machine.os == Os::Linux && !m_plan.whyNotRun.isEmpty())
            definitions["CMAKE_EXE_LINKER_FLAGS_RELEASE"] = "-Wl,--allow-shlib-undefined";
        addConfigure(
            {"proof-configure", Tr::tr("Set up a test program"), Stage::Proof, action::ConfigureProof{}},
            folders.proof(), folders.proofBinary(), definitions);
        addBuildTool({.name = "proof-build",
                      .title = Tr::tr("Link the test program to the result"),
                      .stage = Stage::Proof,
                      .action = action::LinkProof{},
                      .weight = 2},
                     folders.proofBinary(), {});
    }

    void addProof()
    {
        m_steps << Step{"proof", Tr::tr("Check the files"), Stage::Proof, action::CheckFiles{}};
        if (m_plan.wheel)
            addWheelProof();
        if (m_plan.wheel || !m_plan.proof)
            return;
        const Folders &folders = m_plan.folders;
        const bool isScript = m_plan.proof->isScript();
        if (!isScript)
            addProofBuild();
        if (!m_plan.whyNotRun.isEmpty())
            return;
        addRun({"proof-run", Tr::tr("Compute on the GPU"), Stage::Proof, action::RunProof{}},
               isScript ? m_plan.variables.value("python") : executable(folders.proofBinary() + "/your_app"),
               proofArguments(), {folders.install + "/bin", folders.install + "/lib"});
    }

    const PlanInput &m_input;
    const Needs &m_needs;
    const Plan &m_plan;
    const Toolchain &m_toolchain;
    BuildSettings m_settings;
    Environment m_environment;
    QString m_cmake;
    QList<Step> m_steps;
};

} // namespace

QList<Step> stepsFor(const PlanInput &input, const Needs &needs, const Plan &plan)
{
    return StepMaker(input, needs, plan).make();
}

} // namespace gpuwiz
