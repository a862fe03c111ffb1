#include "project/walk/cuda_watch.h"

#include "project/nvcc_flags.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

bool namesCudaSource(const Values &arguments)
{
    return std::ranges::any_of(arguments, [](const Value &argument) {
        static const QRegularExpression source(R"(\.cu(?:$|[;>*]))");
        return argument.text.contains(".cu") && source.match(argument.text).hasMatch();
    });
}

} // namespace

void CudaWatch::follow(const QString &name, const Values &arguments, int certainty)
{
    const bool namesCuda = arguments.find("CUDA") < arguments.size();
    if (name == "find_package" || name == "check_language" || name == "include") {
        followSearch(arguments.text(0), certainty);
    } else if (namesCuda &&
               (name == "enable_language" || (name == "project" && arguments.text(0) != "CUDA"))) {
        followSearch("CUDAToolkit", certainty);
        note(CudaUse::EnablesLanguage, certainty);
    } else if (name.startsWith("set_") && name.contains("propert")) {
        followProperties(name, arguments, certainty);
    } else if (name.endsWith("_compile_options") || name == "add_definitions") {
        m_flagged << architecturesInFlags(arguments.joined(0).text);
    } else {
        followSources(name, arguments, certainty);
    }
}

void CudaWatch::followSearch(const QString &package, int certainty)
{
    const QString name = package.startsWith("Find") ? package.mid(4) : package;
    if (name != "CUDA" && name != "CUDAToolkit")
        return;
    note(CudaUse::FindsToolkit, certainty);
    for (const QString &found :
         {name + "_FOUND", name.toUpper() + "_FOUND", QString("CMAKE_CUDA_COMPILER_LOADED")}) {
        m_scopes.set(found, {"TRUE"});
        m_scopes.setInCache(found, {"TRUE"});
    }
}

void CudaWatch::followSources(const QString &name, const Values &arguments, int certainty)
{
    static const QRegularExpression throughFindCuda(
        "^cuda_(add_library|add_executable|compile\\w*|wrap_srcs)$");
    const QString target = arguments.text(0);
    const bool makesTarget = name == "add_library" || name == "add_executable";
    if (makesTarget)
        m_targetArchitectures[target] = m_scopes.get("CMAKE_CUDA_ARCHITECTURES").text;
    const bool isFindCudas = name.startsWith("cuda_") && throughFindCuda.match(name).hasMatch();
    if (!isFindCudas && !namesCudaSource(arguments))
        return;
    if (isFindCudas ||
        (name == "add_custom_command" && arguments.joined(0).text.contains("nvcc", Qt::CaseInsensitive))) {
        m_callsNvccItself = true;
        const Value flags = isFindCudas ? m_scopes.get("CUDA_NVCC_FLAGS") : Value();
        // A command of its own may run a script, which can add any.
        m_areFlagsSure = m_areFlagsSure && isFindCudas && flags.isSure;
        m_flagged << architecturesInFlags(arguments.joined(0).text + ' ' + flags.text);
    } else if (makesTarget || name == "target_sources" || name.endsWith("_add_module")) {
        m_cudaTargets << target;
        m_cudaFolders << m_scopes.get("CMAKE_CURRENT_SOURCE_DIR").text;
    } else {
        return;
    }
    note(CudaUse::CompilesSources, certainty);
}

void CudaWatch::followProperties(const QString &name, const Values &arguments, int certainty)
{
    const qsizetype language = arguments.find("LANGUAGE");
    if (arguments.text(language + 1) == "CUDA") {
        // Which target has these files is not followed, so they make one without a name.
        m_targetArchitectures[{}] = m_scopes.get("CMAKE_CUDA_ARCHITECTURES").text;
        m_cudaTargets << QString();
        m_cudaFolders << m_scopes.get("CMAKE_CURRENT_SOURCE_DIR").text;
        note(CudaUse::CompilesSources, certainty);
    }
    const qsizetype property = arguments.find("CUDA_ARCHITECTURES");
    if (property == arguments.size()) {
        m_flagged << architecturesInFlags(arguments.joined(0).text);
        return;
    }
    const Value value = arguments.joined(property + 1, name == "set_property" ? -1 : 1);
    for (const Value &target : arguments.first(property)) {
        if (m_targetArchitectures.contains(target.text))
            m_targetArchitectures[target.text] = value.text;
    }
    m_lastProperty = value.text;
}

void CudaWatch::note(CudaUse use, int certainty)
{
    m_certainties[use] = std::max(certainty, m_certainties.value(use, certainty));
}

void CudaWatch::leaveFolder()
{
    if (m_cudaFolders.contains(m_scopes.get("CMAKE_CURRENT_SOURCE_DIR").text))
        m_flagged << architecturesInFlags(m_scopes.get("CMAKE_CUDA_FLAGS").text + ' ' +
                                          m_scopes.get("CMAKE_CUDA_FLAGS_RELEASE").text);
}

void CudaWatch::report(Walk &walk) const
{
    QMap<CudaUse, int> uses = m_certainties;
    // CMake passes over the files of a language that is not enabled.
    if (!m_callsNvccItself && !uses.contains(CudaUse::EnablesLanguage))
        uses.remove(CudaUse::CompilesSources);
    if (uses.isEmpty())
        return;
    const int enabled = m_callsNvccItself ? 0 : uses.value(CudaUse::EnablesLanguage);
    walk.reach = {uses.lastKey(), std::min(uses.last(), enabled)};
    walk.architectures = m_flagged;
    for (const QString &target : uses.contains(CudaUse::EnablesLanguage) ? m_cudaTargets : QSet<QString>()) {
        for (const QString &item :
             Value{target.isEmpty() && m_lastProperty ? *m_lastProperty : m_targetArchitectures.value(target)}
                 .items()) {
            if (isOn(item))
                walk.architectures << QString(item).remove("-real").remove("-virtual");
        }
    }
    walk.architectures.sort();
    walk.architectures.removeDuplicates();
    walk.lacksArchitectures = m_callsNvccItself && m_areFlagsSure && m_flagged.isEmpty();
}

} // namespace gpuwiz
