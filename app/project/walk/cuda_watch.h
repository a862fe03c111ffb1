#pragma once

#include "project/walk/scopes.h"
#include "project/walk/walk.h"

namespace gpuwiz
{

// Notes what the commands of a walk do with CUDA, and answers their searches for it.
class CudaWatch
{
public:
    explicit CudaWatch(Scopes &scopes) : m_scopes(scopes) {}

    void follow(const QString &name, const Values &arguments, int certainty);
    // A folder's flags count as they are at its end.
    void leaveFolder();
    void report(Walk &walk) const;

private:
    void followSearch(const QString &package, int certainty);
    void followSources(const QString &name, const Values &arguments, int certainty);
    void followProperties(const QString &name, const Values &arguments, int certainty);
    void note(CudaUse use, int certainty);

    Scopes &m_scopes;
    QMap<CudaUse, int> m_certainties;
    QMap<QString, QString> m_targetArchitectures; // the property CUDA_ARCHITECTURES
    QSet<QString> m_cudaTargets;
    QSet<QString> m_cudaFolders;
    QStringList m_flagged; // the architectures that flags name
    std::optional<QString> m_lastProperty;
    bool m_areFlagsSure = true;
    bool m_callsNvccItself = false;
};

} // namespace gpuwiz
