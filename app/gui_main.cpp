#include "core/application.h"
#include "detect/scan.h"
#include "wizard_window.h"

#include <QApplication>

int main(int argc, char **argv)
{
    gpuwiz::setUpApplication();
    if (const std::optional<int> status = gpuwiz::runProbeChildIfAsked(argc, argv))
        return *status;

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("gpuwiz");
    gpuwiz::WizardController controller;
    gpuwiz::WizardWindow window(controller);
    window.show();
    return QApplication::exec();
}
