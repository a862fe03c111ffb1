#include "core/paths.h"
#include "detect/gpu_catalog.h"
#include "detect/parsers.h"
#include "detect/probes.h"

namespace gpuwiz::detect
{
namespace
{

struct Vendor {
    GpuVendor vendor = GpuVendor::Other;
    QString name;
};

Vendor vendorOf(const QString &pciId)
{
    static const QMap<QString, Vendor> vendors{{"10de", {GpuVendor::Nvidia, "NVIDIA"}},
                                               {"1002", {GpuVendor::Amd, "AMD"}},
                                               {"8086", {GpuVendor::Intel, "Intel"}}};
    return vendors.value(pciId.left(4));
}

Gpu describeCard(const QString &pciId, const QString &product, bool hasDriver)
{
    const Vendor vendor = vendorOf(pciId);
    Gpu gpu{.name = product, .vendor = vendor.vendor, .pciId = pciId, .hasDriver = hasDriver};
    if (gpu.vendor == GpuVendor::Nvidia)
        gpu.arch = guessArchitecture(pciId, product);
    if (product.isEmpty())
        gpu.name = QString("%1 GPU [%2]").arg(familyOfArchitecture(gpu.arch), pciId).trimmed();
    if (!gpu.name.startsWith(vendor.name))
        gpu.name.prepend(vendor.name + ' ');
    return gpu;
}

QList<DisplayAdapter> adaptersInSysfs(const Probe &probe)
{
    QList<DisplayAdapter> adapters;
    QString pciIds;
    for (const QString &device : probe.find("/sys/bus/pci/devices", {"*"})) {
        const auto hex = [&](const char *file) { return probe.text(device + '/' + file).trimmed().mid(2); };
        // Class 03 is display; AMD's data centre cards are class 12, accelerators.
        const QString kind = hex("class").left(2);
        if (kind != "03" && (kind != "12" || hex("vendor") != "1002"))
            continue;
        const QString pciId = hex("vendor") + ':' + hex("device");
        if (vendorOf(pciId).vendor == GpuVendor::Other)
            continue;
        if (pciIds.isEmpty())
            pciIds = probe.text(probe.findFirst("/usr/share", {"misc/pci.ids", "hwdata/pci.ids"}));
        const QString driver = fileNameOf(probe.host().canonical(device + "/driver"));
        const bool hasDriver = probe.isFolder(device + "/driver") && driver != "nouveau";
        DisplayAdapter adapter{describeCard(pciId, parsePciName(pciIds, pciId), hasDriver)};
        adapter.gpu.memory = probe.text(device + "/mem_info_vram_total").trimmed().toLongLong();
        adapters << adapter;
    }
    return adapters;
}

QString systemKey(const QString &relative)
{
    return R"(HKLM\SYSTEM\CurrentControlSet\)" + relative;
}

// The registry remembers every card that was ever fitted. Both of these marks last only until shutdown.
bool isPresent(const Host &host, const QString &instance, const QString &service)
{
    return host.registryKeys(systemKey("Enum\\" + instance), RegistryView::Native)
               .contains("Control", Qt::CaseInsensitive) ||
           host.registryValues(systemKey("Services\\" + service + "\\Enum"), RegistryView::Native)
               .values()
               .contains(instance, Qt::CaseInsensitive);
}

std::optional<DisplayAdapter> adapterInRegistry(const Host &host, const QString &instance,
                                                const QString &pciId)
{
    const auto values = host.registryValues(systemKey("Enum\\" + instance), RegistryView::Native);
    const QString service = values["Service"];
    // A card with no driver has no class yet, but its ids still carry the PCI class.
    const bool isDisplay = values["ClassGUID"].startsWith("{4d36e968-", Qt::CaseInsensitive) ||
                           (values["HardwareID"] + values["CompatibleIDs"]).contains("CC_03");
    if (!isDisplay || !isPresent(host, instance, service))
        return std::nullopt;
    const bool hasDriver = !service.isEmpty() && service.compare("BasicDisplay", Qt::CaseInsensitive) != 0;
    if (!hasDriver)
        return DisplayAdapter{describeCard(pciId, {}, false)};

    const auto driver =
        host.registryValues(systemKey(R"(Control\Class\)" + values["Driver"]), RegistryView::Native);
    DisplayAdapter adapter{describeCard(pciId, values["DeviceDesc"].section(';', -1), true)};
    adapter.gpu.memory = driver["HardwareInformation.qwMemorySize"].toLongLong();
    if (adapter.gpu.vendor == GpuVendor::Nvidia)
        adapter.driverVersion = parseWindowsDriverVersion(driver["DriverVersion"]);
    return adapter;
}

QList<DisplayAdapter> adaptersInRegistry(const Host &host)
{
    static const QRegularExpression ids("^ven_(\\w{4})&dev_(\\w{4})");
    QList<DisplayAdapter> adapters;
    for (const QString &model : host.registryKeys(systemKey("Enum\\PCI"), RegistryView::Native)) {
        const QRegularExpressionMatch match = ids.match(model.toLower());
        const QString pciId = match.captured(1) + ':' + match.captured(2);
        if (vendorOf(pciId).vendor == GpuVendor::Other)
            continue;
        for (const QString &unit :
             host.registryKeys(systemKey("Enum\\PCI\\" + model), RegistryView::Native)) {
            if (const auto adapter = adapterInRegistry(host, "PCI\\" + model + '\\' + unit, pciId))
                adapters << *adapter;
        }
    }
    return adapters;
}

} // namespace

QList<DisplayAdapter> findDisplayAdapters(const Probe &probe)
{
    return probe.onWindows() ? adaptersInRegistry(probe.host()) : adaptersInSysfs(probe);
}

} // namespace gpuwiz::detect
