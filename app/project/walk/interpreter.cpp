#include "project/walk/interpreter.h"

#include "core/paths.h"
#include "project/source_files.h"
#include "project/walk/condition.h"
#include "project/walk/cuda_watch.h"
#include "project/walk/declarations.h"
#include "project/walk/value_commands.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <array>

namespace gpuwiz
{
namespace
{

constexpr int mostStatements = 300'000;
constexpr int deepestNesting = 100;

enum class Flow { Next, Continue, Break, Return };

// The statements from `begin` up to, and without, `end`.
struct Block {
    std::shared_ptr<const Script> script;
    qsizetype begin = 0;
    qsizetype end = 0;

    const Statement &at(qsizetype index) const { return script->statements[index]; }
    Block bodyOf(qsizetype opener) const { return {script, opener + 1, at(opener).end}; }
};

struct Routine {
    Block body;
    QStringList parameters;
    bool isMacro = false;
};

Variables systemVariables(const QString &folder, Os os)
{
    Variables variables{{"CMAKE_SOURCE_DIR", folder},          {"CMAKE_BINARY_DIR", "build"},
                        {"CMAKE_CURRENT_BINARY_DIR", "build"}, {"CMAKE_BUILD_TYPE", "Release"},
                        {"CMAKE_SIZEOF_VOID_P", "8"},          {"CMAKE_CUDA_COMPILER", "nvcc"},
                        {"CUDA_NVCC_EXECUTABLE", "nvcc"},      {"CUDAToolkit_NVCC_EXECUTABLE", "nvcc"},
                        {"CMAKE_CUDA_COMPILER_ID", "NVIDIA"}};
    const bool isWindows = os == Os::Windows;
    for (const char *name : isWindows ? std::array{"WIN32", "CMAKE_HOST_WIN32", "MSVC"}
                                      : std::array{"UNIX", "CMAKE_HOST_UNIX", "LINUX"})
        variables[name] = "1";
    variables["CMAKE_SYSTEM_NAME"] = variables["CMAKE_HOST_SYSTEM_NAME"] = isWindows ? "Windows" : "Linux";
    variables["CMAKE_SYSTEM_PROCESSOR"] = variables["CMAKE_HOST_SYSTEM_PROCESSOR"] =
        isWindows ? "AMD64" : "x86_64";
    variables["CMAKE_C_COMPILER_ID"] = variables["CMAKE_CXX_COMPILER_ID"] = isWindows ? "MSVC" : "GNU";
    return variables;
}

QStringList namesIn(const QList<Word> &condition)
{
    QStringList names;
    for (const Word &word : condition)
        names << (word.text.startsWith("${") && word.text.endsWith('}') ? word.text.mid(2).chopped(1)
                                                                        : word.text);
    return names;
}

Values itemsOfLoop(const Values &arguments, const Scopes &scopes)
{
    Values items;
    if (arguments.text(1) == "RANGE")
        return {{Value::unknown()}};
    if (arguments.text(1) != "IN")
        return {arguments.mid(1)};
    bool namesLists = false;
    for (const Value &argument : arguments.mid(2)) {
        if (argument.text == "LISTS" || argument.text == "ITEMS")
            namesLists = argument.text == "LISTS";
        else
            items << (namesLists ? scopes.expand({{"${" + argument.text + '}'}}) : Values{{argument}});
    }
    return items;
}

class Interpreter
{
public:
    Walk run(const QString &folder, Os os, const Variables &definitions)
    {
        Variables given = systemVariables(folder, os);
        given.insert(definitions);
        for (const auto &[name, value] : given.asKeyValueRange())
            m_scopes.setInCache(name.section(':', 0, 0), {value});
        enterFolder(folder);
        m_walk.options = m_declarations.options();
        m_cuda.report(m_walk);
        m_walk.gates.removeDuplicates();
        m_walk.folderGates.removeDuplicates();
        return m_walk;
    }

private:
    void enterFolder(const QString &folder)
    {
        m_scopes.set("CMAKE_CURRENT_SOURCE_DIR", {folder});
        runFile(folder + "/CMakeLists.txt");
        m_cuda.leaveFolder();
    }

    // One whose name is computed may be any that has not been entered.
    void addSubfolder(const Value &name)
    {
        QStringList folders{pathOf(name.text)};
        const bool isKnown = name.isSure || (!m_walk.files.contains(folders[0] + "/CMakeLists.txt") &&
                                             QFileInfo::exists(folders[0] + "/CMakeLists.txt"));
        if (!isKnown)
            folders = QDir(pathOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        const QScopedValueRollback lessCertain(m_certainty, m_certainty - (isKnown ? 0 : 1));
        for (const QString &folder : folders) {
            if (!isKnown && m_walk.files.contains(pathOf(folder) + "/CMakeLists.txt"))
                continue;
            const QString path = pathOf(folder);
            m_scopes.open();
            enterFolder(path);
            m_scopes.close();
        }
    }

    bool runFile(const QString &path)
    {
        const std::shared_ptr<const Script> script = loadScript(path);
        m_walk.files[path] = script->stamp;
        if (script->stamp.isEmpty())
            return false;
        const QScopedValueRollback noMacro(m_scopes.macroArguments, {});
        const Value outerFile = m_scopes.get("CMAKE_CURRENT_LIST_FILE");
        const auto name = [this](const QString &file) {
            m_scopes.set("CMAKE_CURRENT_LIST_FILE", {file});
            m_scopes.set("CMAKE_CURRENT_LIST_DIR", {folderOf(file)});
        };
        name(path);
        runBlock({script, 0, script->statements.size() - 1});
        name(outerFile.text);
        return true;
    }

    QString pathOf(const QString &relative) const
    {
        return QDir::cleanPath(QDir(m_scopes.get("CMAKE_CURRENT_SOURCE_DIR").text).filePath(relative));
    }

    void include(const QString &name)
    {
        if (name == "CTest")
            m_declarations.follow("option", {{{"BUILD_TESTING"}, {}, {"ON"}}});
        QStringList paths{name};
        for (const QString &folder :
             name.endsWith(".cmake") ? QStringList() : m_scopes.get("CMAKE_MODULE_PATH").items())
            paths << folder + '/' + name + ".cmake";
        for (const QString &path : paths) {
            if (runFile(pathOf(path)))
                break;
        }
    }

    // Only for what it demands: whether it finds its package is for the machine to say.
    void followFindModule(const QString &package)
    {
        if (package.startsWith("CUDA") || m_followedModules.contains(package))
            return;
        const QScopedValueRollback followed(m_followedModules, m_followedModules + QStringList{package});
        const QScopedValueRollback lessCertain(m_certainty, m_certainty - 1);
        const QScopedValueRollback hasFailed(m_hasFailed);
        m_scopes.tryOut([&] { include("Find" + package); });
    }

    Flow runBlock(const Block &block)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        Flow flow = Flow::Next;
        for (qsizetype index = block.begin; index < block.end && flow == Flow::Next &&
                                            m_depth < deepestNesting && ++m_statements < mostStatements;
             ++index) {
            const Statement &statement = block.at(index);
            if (statement.name == "if") {
                flow = runIf(block, index);
                continue;
            }
            const Values arguments = m_scopes.expand(statement.words);
            if (statement.name == "function" || statement.name == "macro")
                m_routines[arguments.text(0).toLower()] = {block.bodyOf(index), arguments.texts(1),
                                                           statement.name == "macro"};
            else if (statement.name == "foreach")
                flow = runLoop(block.bodyOf(index), arguments);
            else if (statement.name != "while")
                flow = runCommand(statement.name, arguments);
            if (statement.name == "function" || statement.name == "macro" || statement.name == "foreach" ||
                statement.name == "while")
                index = statement.end;
        }
        return flow;
    }

    // Leaves the index at its endif().
    Flow runIf(const Block &block, qsizetype &index)
    {
        const QScopedValueRollback guards(m_guards);
        const qsizetype outerGuards = m_guards.size();
        QList<Block> possible;
        bool isSettled = false;
        for (bool hasArm = true; hasArm; hasArm = block.at(index).name.startsWith("else")) {
            const Statement &arm = block.at(index);
            const Values condition = m_scopes.expand(arm.words);
            m_declarations.noteComparisons(arm.words);
            if (!isSettled)
                m_guards << namesIn(arm.words) << condition.texts();
            const Truth truth = isSettled            ? Truth::No
                                : arm.name == "else" ? Truth::Yes
                                                     : evaluateCondition(condition, m_scopes);
            if (truth == Truth::No)
                passOver(block.bodyOf(index), m_guards.mid(outerGuards));
            else
                possible << block.bodyOf(index);
            isSettled = isSettled || truth == Truth::Yes;
            index = arm.end;
        }
        if (!isSettled)
            possible << Block();
        return possible.size() == 1 ? runBlock(possible.first()) : runEach(possible);
    }

    // A branch that ends in an error or a return has no say in what follows.
    Flow runEach(const QList<Block> &branches)
    {
        const QScopedValueRollback lessCertain(m_certainty, m_certainty - 1);
        QList<Scopes::Changes> outcomes;
        for (const Block &branch : branches) {
            const QScopedValueRollback hasFailed(m_hasFailed, false);
            Flow flow = Flow::Next;
            const Scopes::Changes changes = m_scopes.tryOut([&] { flow = runBlock(branch); });
            if (!m_hasFailed && flow != Flow::Return)
                outcomes << changes;
        }
        m_scopes.merge(outcomes);
        return Flow::Next;
    }

    void passOver(const Block &block, const QStringList &conditionWords)
    {
        if (block.at(block.end).cudaMentionsBefore >
            block.at(std::min(block.begin, block.end)).cudaMentionsBefore)
            m_walk.gates << conditionWords;
        for (qsizetype index = block.begin; index < block.end; ++index, ++m_statements) {
            m_declarations.notePassedOver(block.at(index));
            if (block.at(index).name == "add_subdirectory" || block.at(index).name == "include")
                m_walk.folderGates << conditionWords;
        }
    }

    Flow runLoop(const Block &body, const Values &arguments)
    {
        for (const Value &item : itemsOfLoop(arguments, m_scopes)) {
            m_scopes.set(arguments.text(0), item);
            if (const Flow flow = runBlock(body); flow == Flow::Break || flow == Flow::Return)
                return flow == Flow::Return ? flow : Flow::Next;
        }
        return Flow::Next;
    }

    Flow call(const Routine &routine, const Values &arguments)
    {
        QHash<QString, Value> given{{"ARGV", arguments.joined(0)},
                                    {"ARGN", arguments.joined(routine.parameters.size())},
                                    {"ARGC", {QString::number(arguments.size())}}};
        for (qsizetype index = 0;
             index < arguments.size() && index < std::max<qsizetype>(routine.parameters.size(), 10); ++index)
            given["ARGV" + QString::number(index)] = given[routine.parameters.value(index)] =
                arguments[index];
        const QScopedValueRollback replaced(m_scopes.macroArguments,
                                            routine.isMacro ? given : QHash<QString, Value>());
        if (routine.isMacro)
            return runBlock(routine.body);
        m_scopes.open();
        for (const auto &[name, value] : given.asKeyValueRange())
            m_scopes.set(name, value);
        runBlock(routine.body);
        m_scopes.close();
        return Flow::Next;
    }

    Flow runCommand(const QString &name, const Values &arguments)
    {
        static const QHash<QString, Flow> jumps{
            {"return", Flow::Return}, {"break", Flow::Break}, {"continue", Flow::Continue}};
        if (jumps.contains(name))
            return jumps[name];
        if (m_declarations.follow(name, arguments))
            return Flow::Next;
        m_cuda.follow(name, arguments, m_certainty);
        noteSources(name, arguments);
        noteDemand(name, arguments);
        if (name == "project") {
            followProject(arguments.value(0));
        } else if (name == "include") {
            include(arguments.text(0));
        } else if (name == "find_package") {
            followFindModule(arguments.text(0));
        } else if (name == "add_subdirectory") {
            addSubfolder(arguments.value(0));
        } else if (m_routines.contains(name)) {
            return call(m_routines.value(name), arguments);
        } else {
            followValueCommand(name, arguments, m_scopes);
        }
        return Flow::Next;
    }

    void followProject(const Value &name)
    {
        const Value folder = m_scopes.get("CMAKE_CURRENT_SOURCE_DIR");
        const bool isTop = folder.text == m_scopes.get("CMAKE_SOURCE_DIR").text;
        if (isTop) {
            m_walk.name = name.isSure ? name.text : QString();
            m_scopes.setInCache("CMAKE_PROJECT_NAME", name);
        }
        m_scopes.set("PROJECT_NAME", name);
        m_scopes.set("PROJECT_IS_TOP_LEVEL", {isTop ? "ON" : "OFF"});
        m_scopes.set("PROJECT_SOURCE_DIR", folder);
        m_scopes.setInCache(name.text + "_SOURCE_DIR", folder);
    }

    void noteSources(const QString &name, const Values &arguments)
    {
        if (!name.endsWith("add_library") && !name.endsWith("add_executable") && name != "target_sources")
            return;
        for (const QString &file : arguments.joined(1).items()) {
            if (isCompiledFile(file) || file.endsWith('*'))
                m_walk.sources << pathOf(file);
        }
    }

    void noteDemand(const QString &name, const Values &arguments)
    {
        static const QRegularExpression demanding(
            "^(find_|pkg_|fetchcontent_declare|externalproject_add$|cpmaddpackage)");
        static const QRegularExpression asksGit(R"(\b(describe|rev-list|rev-parse|log|tag|show)\b)");
        if (name == "execute_process" || name == "exec_program") {
            const QString command = arguments.texts().join(' ');
            m_walk.readsGitHistory = m_walk.readsGitHistory || asksGit.match(command).hasMatch();
        }
        const bool isError = name == "message" && arguments.text(0).endsWith("_ERROR");
        if (!isError && !demanding.match(name).hasMatch())
            return;
        m_walk.demands << Demand{arguments.texts().join(' '), m_guards,
                                 isError || arguments.find("REQUIRED") < arguments.size()};
        m_hasFailed = m_hasFailed || isError;
        m_walk.refusals += isError && m_certainty == 0 ? 1 : 0;
    }

    Walk m_walk;
    Scopes m_scopes;
    Declarations m_declarations{m_scopes};
    CudaWatch m_cuda{m_scopes};
    QHash<QString, Routine> m_routines;
    QStringList m_guards;
    QStringList m_followedModules;
    int m_certainty = 0;
    bool m_hasFailed = false;
    int m_depth = 0;
    int m_statements = 0;
};

} // namespace

Walk interpretProject(const QString &folder, Os os, const Variables &definitions)
{
    return Interpreter().run(folder, os, definitions);
}

} // namespace gpuwiz
