#include "plan/chooser/python_constraints.h"
#include "plan/health/health_rows.h"

namespace gpuwiz::health
{
namespace
{

QStringList notesOn(const Python &python)
{
    QStringList notes;
    if (!python.is64Bit)
        notes << Tr::tr("This one is 32-bit, and those libraries need a 64-bit Python.");
    if (!python.canMakeVenv)
        notes << Tr::tr("This one cannot make virtual environments.");
    notes << (python.hasHeaders ? Tr::tr("It has its headers.")
                                : Tr::tr("It lacks the headers that a module is built with."));
    if (python.isExternallyManaged)
        notes << Tr::tr("Its packages belong to the system.");
    if (const Torch &torch = python.torch; torch.cuda.isKnown())
        notes << Tr::tr("PyTorch %1 is for CUDA %2 (%3).")
                     .arg(torch.version.toString(), torch.cuda.toString(),
                          torch.code.isEmpty() ? "?" : torch.code.join(", "));
    else if (torch.version.isKnown())
        notes << Tr::tr("PyTorch %1 has no CUDA.").arg(torch.version.toString());
    for (const auto &[module, build] : python.modules.asKeyValueRange()) {
        const QMap<QString, QString> sentences{{"cpu", Tr::tr("%1 is a CPU build.")},
                                               {"gpu", Tr::tr("%1 is a GPU build.")}};
        notes << sentences.value(build, Tr::tr("%1 is installed.")).arg(module);
    }
    return notes;
}

} // namespace

QList<ToolRow> judgePythons(const Machine &machine)
{
    const QString purpose = Tr::tr("Some libraries run it while they build.");
    const QStringList kinds{"Python", "Python (venv)", "Python (conda)", Tr::tr("Python (embedded)")};
    QList<Architecture> gpus;
    for (const Gpu &gpu : machine.gpus) {
        if (gpu.vendor == GpuVendor::Nvidia && gpu.arch != 0)
            gpus << Architecture{gpu.arch};
    }
    QList<ToolRow> rows;
    for (const Python &python : machine.pythons) {
        ToolRow &row =
            rows.emplace_back(toolRow("python", python, purpose + ' ' + notesOn(python).join(' '), true));
        row.name = kinds.at(int(python.kind));
        for (const Finding &finding :
             python.torch.version.isKnown() ? judgeTorch(machine, python, gpus) : QList<Finding>()) {
            flag(row, Severity::Warning, finding.cause, finding.detail, finding.facts);
            row.note = notesOn(python).join(' ');
        }
    }
    if (rows.isEmpty())
        rows << missingRow("python", purpose, "python-not-found");
    return rows;
}

} // namespace gpuwiz::health
