#include "plan/export.h"

#include "core/json.h"
#include "core/paths.h"
#include "core/tr.h"
#include "plan/cmake_definitions.h"
#include "plan/step_environment.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

QString quoted(QString text, Os os, bool always = false)
{
    static const QRegularExpression plainForSh(R"(^[A-Za-z0-9_/.,:=+-]+\z)");
    // PowerShell splits a bare -Dname.x or -x:y, and reads a comma as a list.
    static const QRegularExpression plainForPowerShell(R"(^(-+[A-Za-z-]+|[A-Za-z][A-Za-z0-9_]*)\z)");
    if (!always && (os == Os::Linux ? plainForSh : plainForPowerShell).match(text).hasMatch() && text != "--")
        return text;
    if (os == Os::Linux)
        return '\'' + text.replace('\'', R"('\'')") + '\'';
    // It also ends a string at a typographic quote.
    static const QRegularExpression quotes("(['‘’‚‛])");
    return '\'' + text.replace(quotes, R"(\1\1)") + '\'';
}

QList<Step> repeatableSteps(const Plan &plan)
{
    QList<Step> steps = plan.commandSteps();
    steps.removeIf([](const Step &step) { return step.stage == Stage::Trial || step.stage == Stage::Proof; });
    for (Step &step : steps) {
        // Whoever edits the script has use for CMake's warning about a misspelt variable.
        step.command.arguments.removeAll(noUnusedWarningArgument(plan.toolchain));
        for (QString &argument : step.command.arguments)
            argument = withoutMask(argument);
    }
    return steps;
}

// Empty for any step but a clone.
QString clonedFolder(const Step &step)
{
    const auto *clone = std::get_if<action::Clone>(&step.action);
    return clone ? clone->folder : QString();
}

QStringList credentialsNote(const Plan &plan)
{
    const bool hadCredentials = std::ranges::any_of(plan.steps, [](const Step &step) {
        return std::ranges::any_of(step.command.arguments + step.command.environment.values(), hasMask);
    });
    if (!hadCredentials)
        return {};
    return {"# " + Tr::tr("Passwords and tokens are left out. Give Git its login, and set any proxy, before "
                          "you run this.")};
}

Step configureStep(const Plan &plan)
{
    return plan.stepsOf(Stage::Configure).value(0);
}

Environment exportedEnvironment(const Plan &plan)
{
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*\z)");
    Environment environment = configureStep(plan).command.environment;
    for (const QString &name : environment.keys()) {
        // Without its password, a proxy would only override the one that the user's shell sets.
        const bool isLogin = hasMask(environment[name]) && !name.startsWith("GIT_CONFIG_");
        if (!identifier.match(name).hasMatch() || isLogin)
            environment.remove(name);
        else
            environment[name] = withoutMask(environment[name]);
    }
    return environment;
}

QByteArray shellScript(const Plan &plan)
{
    const auto quote = [](const QString &text) { return quoted(text, Os::Linux); };
    QStringList lines{"#!/bin/sh", "set -eu", ""};
    lines << credentialsNote(plan);
    const Environment environment = exportedEnvironment(plan);
    for (const auto &[name, value] : environment.asKeyValueRange())
        lines << (value.isEmpty() ? "unset " + name : "export " + name + '=' + quote(value));
    lines << ""
          << "mkdir -p -- " + quote(plan.folders.root);
    for (const Step &step : repeatableSteps(plan)) {
        const QString clone = clonedFolder(step);
        const QString guard = clone.isEmpty() ? "" : "[ -d " + quote(clone) + " ] || ";
        lines << guard + commandLine(step.command, Os::Linux);
    }
    return (lines.join('\n') + '\n').toUtf8();
}

QStringList msvcEnvironmentLines(const MsvcEnvironmentRequest &request)
{
    // The path reaches cmd.exe in a variable, where & and % are only text.
    return {
        "$env:GPUWIZ_VCVARS = " + quoted(withBackslashes(request.vcvarsall), Os::Windows, true),
        QString(R"(cmd.exe /d /c --% ""%GPUWIZ_VCVARS%" x64 )") + request.sdkVersion +
            " -vcvars_ver=" + request.toolsetVersion + R"( >nul && set" | ForEach-Object {)",
        R"(    if ($_ -match '^([^=]+)=(.*)$') { [Environment]::SetEnvironmentVariable($Matches[1], $Matches[2]) })",
        "}"};
}

QByteArray powerShellScript(const Plan &plan)
{
    const auto quote = [](const QString &text) { return quoted(text, Os::Windows, true); };
    QStringList lines{"$ErrorActionPreference = 'Stop'", ""};
    lines << credentialsNote(plan);
    const Environment environment = exportedEnvironment(plan);
    for (const auto &[name, value] : environment.asKeyValueRange())
        lines << "$env:" + name + " = " + (value.isEmpty() ? "$null" : quote(value));
    if (plan.msvcEnvironment && !plan.toolchain.usesMsBuild())
        lines << msvcEnvironmentLines(*plan.msvcEnvironment);
    lines << ""
          << "[void][IO.Directory]::CreateDirectory(" + quote(plan.folders.temporary()) + ')';
    for (Step step : repeatableSteps(plan)) {
        // CMake finds the project that the wizard would look for after configure.
        if (const auto *compile = std::get_if<action::Compile>(&step.action);
            compile && plan.toolchain.usesMsBuild()) {
            const QString target = compile->target.isEmpty() ? "ALL_BUILD" : compile->target;
            step.command.program = configureStep(plan).command.program;
            step.command.arguments =
                QStringList{"--build", plan.folders.binary(), "--config", "Release", "--target", target,
                            "--"} +
                compile->msBuildOptions;
        }
        const QString clone = clonedFolder(step);
        const QString run =
            commandLine(step.command, Os::Windows) + "; if ($LASTEXITCODE) { exit $LASTEXITCODE }";
        lines << (clone.isEmpty()
                      ? run
                      : "if (-not (Test-Path -LiteralPath " + quote(clone) + ")) { " + run + " }");
    }
    // Without a byte order mark, Windows PowerShell reads a script in the system's code page.
    return "\xEF\xBB\xBF" + (lines.join("\r\n") + "\r\n").toUtf8();
}

QByteArray cmakePreset(const Plan &plan)
{
    const auto literal = [](QString text) { return text.replace('$', "${dollar}"); };
    const Step step = configureStep(plan);
    const QStringList generator = std::get<action::Configure>(step.action).generatorArguments;
    QJsonObject variables;
    for (const QString &argument : generator + definitionArguments(plan.definitions)) {
        if (argument.startsWith("-D"))
            variables[argument.mid(2).section('=', 0, 0).section(':', 0, 0)] =
                literal(withoutMask(argument.section('=', 1)));
    }
    QJsonObject environment;
    const Environment changes = exportedEnvironment(plan);
    for (const auto &[name, value] : changes.asKeyValueRange())
        environment[name] = value.isEmpty() ? QJsonValue() : literal(value);
    // A preset cannot make the folder that these name.
    for (const QString &name : temporaryFolderAt({}).keys())
        environment.remove(name);
    // Ninja with MSVC runs in a developer prompt, whose PATH and folders must get through.
    if (plan.msvcEnvironment && !plan.toolchain.usesMsBuild()) {
        for (const char *name : {"PATH", "INCLUDE", "LIB", "LIBPATH"})
            environment.remove(name);
    }

    QJsonObject configure{{"name", "gpuwiz"},
                          {"generator", plan.toolchain.generator},
                          {"binaryDir", literal(plan.folders.binary())},
                          {"cacheVariables", variables},
                          {"environment", environment}};
    for (const auto &[flag, key] : {std::pair{"-A", "architecture"}, std::pair{"-T", "toolset"}}) {
        if (generator.contains(flag))
            configure[key] = literal(generator.value(generator.indexOf(flag) + 1));
    }
    const QJsonObject build{
        {"name", "gpuwiz"}, {"configurePreset", "gpuwiz"}, {"configuration", "Release"}, {"jobs", plan.jobs}};
    return printJson(
        {{"version", 3}, {"configurePresets", QJsonArray{configure}}, {"buildPresets", QJsonArray{build}}});
}

} // namespace

QString commandLine(const Command &command, Os os, const QString &separator)
{
    QStringList words{os == Os::Windows ? "& " + quoted(command.program, os) : quoted(command.program, os)};
    for (const QString &argument : command.arguments)
        words << (os == Os::Linux && argument == "--" ? argument : quoted(argument, os));
    return words.join(separator);
}

QByteArray exportPlan(const Plan &plan, ExportFormat format)
{
    if (format == ExportFormat::CMakePreset)
        return cmakePreset(plan);
    return format == ExportFormat::Shell ? shellScript(plan) : powerShellScript(plan);
}

} // namespace gpuwiz
