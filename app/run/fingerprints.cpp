#include "run/fingerprints.h"

#include "core/digest.h"

namespace gpuwiz
{

QString fingerprintOf(const Step &step)
{
    return digest(step.name + ' ' + step.command.program + ' ' + step.command.arguments.join('\n'));
}

QString toolchainFingerprint(const Step &step, const Plan &plan)
{
    Environment environment = step.command.environment;
    // It differs from shell to shell, and names no tool that the command does not.
    environment.remove("PATH");
    QStringList parts{fingerprintOf(step), environment.keys().join('\n'), environment.values().join('\n')};
    for (const char *tool : {"cuda", "cudnn", "tensorrt", "compiler", "cmake", "python"})
        parts << plan.variables.value(QString(tool) + ".version");
    return digest(parts.join('\n'));
}

QString generatorFingerprint(const Step &step)
{
    QStringList arguments = step.command.arguments;
    arguments.removeIf([](const QString &argument) {
        return argument.startsWith("--") ||
               (argument.startsWith("-D") && !argument.startsWith("-DCMAKE_GENERATOR"));
    });
    return digest(arguments.join('\n'));
}

QString trialFingerprint(const Plan &plan, const Machine &machine)
{
    QStringList parts{machine.drivers.value(0).version.toString()};
    for (const Gpu &gpu : machine.gpus)
        parts << gpu.name;
    for (Step step : plan.stepsOf(Stage::Trial)) {
        step.command.program.remove(plan.folders.root);
        step.command.arguments.replaceInStrings(plan.folders.root, QString());
        for (QString &value : step.command.environment)
            value.remove(plan.folders.root);
        parts << toolchainFingerprint(step, plan);
    }
    return digest(parts.join('\n'));
}

} // namespace gpuwiz
