#pragma once

#include "controller/task.h"
#include "host/system.h"

#include <QTimer>

namespace gpuwiz
{

// Samples the machine's load once a second. Shares run from 0 to 1, the newest last.
class LoadMonitor : public QObject
{
    Q_OBJECT

public:
    static constexpr int capacity = 60;

    LoadMonitor();

    void start();
    void stop() { m_timer.stop(); }
    const QList<double> &processor() const { return m_processor; }
    const QList<double> &memory() const { return m_memory; }

signals:
    void sampled();

private:
    void record(const SystemLoad &load);

    SystemLoad m_previous;
    QList<double> m_processor;
    QList<double> m_memory;
    QTimer m_timer;
    Task m_sampling;
};

} // namespace gpuwiz
