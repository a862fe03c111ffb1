#pragma once

#include <QWidget>

namespace gpuwiz
{

// A small live plot of a share between 0 and 1, the newest on the right.
class Sparkline : public QWidget
{
public:
    Sparkline(const QString &description, int capacity);

    void plot(const QList<double> &shares, const QString &caption);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_capacity;
    QList<double> m_shares;
    QString m_caption;
};

} // namespace gpuwiz
