#include "controller/load_monitor.h"

namespace gpuwiz
{
namespace
{

void append(QList<double> &shares, qint64 part, qint64 whole)
{
    if (whole > 0)
        shares << double(part) / double(whole);
    if (shares.size() > LoadMonitor::capacity)
        shares.removeFirst();
}

} // namespace

LoadMonitor::LoadMonitor()
{
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_sampling.start([] { return systemLoad(); }, [this](const SystemLoad &load) { record(load); });
    });
}

void LoadMonitor::start()
{
    m_previous = {};
    m_processor.clear();
    m_memory.clear();
    m_timer.start();
    emit sampled();
}

void LoadMonitor::record(const SystemLoad &load)
{
    if (m_previous.totalTicks > 0)
        append(m_processor, load.busyTicks - m_previous.busyTicks, load.totalTicks - m_previous.totalTicks);
    append(m_memory, load.totalMemory - load.availableMemory, load.totalMemory);
    m_previous = load;
    emit sampled();
}

} // namespace gpuwiz
