#pragma once

#include <QList>
#include <QString>

namespace gpuwiz
{

struct GpuModel {
    QString name;   // "GeForce RTX 3060"
    QString family; // "Ampere"
    int arch = 0;
};

// NVIDIA cards whose name fits what was typed ("3060", "rtx3060 ti", "mx 250", "ampere"), best first.
QList<GpuModel> searchGpuModels(const QString &text);
// Every architecture that a card in the catalogue has, ascending.
QList<int> knownArchitectures();
// "Ampere" for 86; empty when unknown.
QString familyOfArchitecture(int arch);
// For a card whose driver cannot say: by its PCI id ("10de:1d13"), else by its name; 0 when neither is known.
int guessArchitecture(const QString &pciId, const QString &name);

} // namespace gpuwiz
