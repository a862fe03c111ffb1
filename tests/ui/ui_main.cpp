#include "detect/scan.h"
#include "support/suite.h"

#include <QApplication>

int main(int argc, char **argv)
{
    if (const std::optional<int> status = gpuwiz::runProbeChildIfAsked(argc, argv))
        return *status;
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // the system's own cannot be driven
    const QApplication application(argc, argv);
    return gpuwiz::test::runSuites(QCoreApplication::arguments());
}
