#include "detect/scan.h"
#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const std::optional<int> status = gpuwiz::runProbeChildIfAsked(argc, argv))
        return *status;
    return gpuwiz::test::runSuites(QCoreApplication::arguments());
}
