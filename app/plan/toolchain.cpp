#include "plan/toolchain.h"

#include <algorithm>

namespace gpuwiz
{

QString HostCompiler::name() const
{
    static const QStringList families{"GCC", "Clang", "MSVC"};
    const QString text = families.at(int(compiler.family)) + ' ' + compiler.version.toString();
    return studio ? text + " (" + studio->name + ')' : text;
}

QList<HostCompiler> hostCompilersOf(const VisualStudio &studio)
{
    QList<HostCompiler> hosts;
    for (const MsvcToolset &toolset : studio.toolsets) {
        if (studio.works() && toolset.works())
            hosts << HostCompiler{{toolset, CompilerFamily::Msvc, toolset.path}, studio, toolset};
    }
    return hosts;
}

QList<HostCompiler> hostCompilers(const Machine &machine)
{
    QList<HostCompiler> hosts;
    if (machine.os == Os::Linux) {
        for (const Compiler &compiler : machine.compilers) {
            if (compiler.works())
                hosts << HostCompiler{.compiler = compiler};
        }
        std::ranges::stable_sort(hosts, {}, [](const HostCompiler &host) { return host.compiler.family; });
        return hosts;
    }
    // nvcc for Windows accepts no other compiler, and neither do the libraries' Windows builds.
    for (const VisualStudio &studio : machine.visualStudios)
        hosts << hostCompilersOf(studio);
    std::ranges::stable_sort(hosts, std::greater(), [](const HostCompiler &host) {
        const VisualStudio studio = host.studio.value_or(VisualStudio());
        return std::tuple(studio.isComplete, !studio.isPreview, host.toolset.isDefault, host.toolset.version);
    });
    return hosts;
}

} // namespace gpuwiz
