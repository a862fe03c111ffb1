#include "ui/wizard_driver.h"

#include "models/table_model.h"
#include "widgets/card.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace gpuwiz::test
{
namespace
{

void scrollIntoSight(QWidget *widget)
{
    for (QWidget *parent = widget->parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(widget);
    }
}

// Through the window, so that a control that is covered or out of sight is not hit.
void clickAt(QWidget *widget, const QPoint &point)
{
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), point));
}

// QTest::keyClicks() takes ASCII only.
void typeInto(QWidget *widget, const QString &text)
{
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClick(widget, Qt::Key_Delete);
    for (const QChar character : text) {
        if (character == '\n')
            QTest::keyClick(widget, Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_A, QString(character), {});
    }
}

} // namespace

bool waitUntil(const std::function<bool()> &condition, int milliseconds)
{
    return QTest::qWaitFor(condition, milliseconds);
}

WizardDriver::WizardDriver()
{
    m_window.resize(1240, 720);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowExposed(&m_window) ||
        !waitUntil([this] { return !m_controller.machineScan().isScanning(); }))
        qFatal("The window did not come up");
}

QWidget *WizardDriver::find(const QString &name) const
{
    const QWidget *modal = QApplication::activeModalWidget();
    const QWidget *scope = modal != nullptr ? modal : &m_window;
    if (scope->objectName() == name)
        return QApplication::activeModalWidget();
    // A second window lies over the first, which may have a control of the same name.
    QList<QWidget *> widgets = scope->findChildren<QWidget *>();
    std::ranges::stable_sort(widgets, {}, [&](const QWidget *widget) { return widget->window() == scope; });
    for (QWidget *widget : std::as_const(widgets)) {
        const bool matches = name.endsWith('*') ? widget->objectName().startsWith(name.chopped(1))
                                                : widget->objectName() == name;
        if (matches && widget->isVisible())
            return widget;
    }
    return nullptr;
}

bool WizardDriver::waitFor(const QString &name, int milliseconds) const
{
    return waitUntil([&] { return find(name) != nullptr; }, milliseconds);
}

QWidget *WizardDriver::ready(const QString &name) const
{
    QTest::qWait(20); // for layouts to settle
    if (!waitUntil([&] { return find(name) != nullptr && find(name)->isEnabled(); })) {
        qWarning("There is no enabled control called %s", qPrintable(name));
        return nullptr;
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QWidget *widget = find(name);
    scrollIntoSight(widget);
    return widget;
}

QString WizardDriver::textOf(const QString &name) const
{
    QWidget *widget = find(name);
    if (const auto *banner = qobject_cast<Banner *>(widget))
        return banner->text();
    if (const auto *box = qobject_cast<QPlainTextEdit *>(widget))
        return box->toPlainText();
    return widget != nullptr ? widget->property("text").toString() : QString();
}

bool WizardDriver::click(const QString &name) const
{
    QWidget *widget = ready(name);
    if (widget != nullptr)
        clickAt(widget, QPoint(std::min(10, widget->width() / 2), widget->height() / 2));
    return widget != nullptr;
}

bool WizardDriver::type(const QString &name, const QString &text) const
{
    if (!click(name))
        return false;
    typeInto(find(name), text);
    return true;
}

bool WizardDriver::clickRow(const QString &table, const QString &key) const
{
    auto *view = qobject_cast<QAbstractItemView *>(ready(table));
    if (view == nullptr)
        return false;
    const QModelIndex row = view->model()->match(view->model()->index(0, 0), KeyRole, key).value(0);
    view->scrollTo(row);
    if (row.isValid())
        clickAt(view->viewport(), view->visualRect(row).center());
    return row.isValid();
}

bool WizardDriver::choose(const QString &comboBox, int index) const
{
    auto *box = qobject_cast<QComboBox *>(ready(comboBox));
    if (box == nullptr || index < 0 || index >= box->count())
        return false;
    QTest::keyClick(box, Qt::Key_Space);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    return true;
}

bool WizardDriver::chooseText(const QString &comboBox, const QString &text) const
{
    const auto index = [&] {
        const auto *box = find<QComboBox>(comboBox);
        return box != nullptr ? box->findText(text, Qt::MatchContains) : -1;
    };
    return waitUntil([&] { return index() >= 0; }) && choose(comboBox, index());
}

bool WizardDriver::chooseFromMenu(const QString &button, int index) const
{
    if (!click(button) || !waitUntil([] { return QApplication::activePopupWidget() != nullptr; }))
        return false;
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    menu->setActiveAction(menu->actions().at(index));
    QTest::keyClick(menu, Qt::Key_Return);
    return true;
}

bool WizardDriver::pickFile(const QString &path) const
{
    QWidget *field = ready("fileNameEdit");
    if (field == nullptr)
        return false;
    static_cast<QLineEdit *>(field)->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    return waitUntil([this] { return find("fileNameEdit") == nullptr; });
}

bool WizardDriver::drop(const QString &name, const QString &path) const
{
    QWidget *widget = ready(name);
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &content, Qt::LeftButton, {});
    return widget != nullptr && QApplication::sendEvent(widget, &enter) &&
           QApplication::sendEvent(widget, &drop);
}

void WizardDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::qWait(20);
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
}

bool WizardDriver::tabTo(const QString &name) const
{
    const QWidget *wanted = ready(name);
    for (int presses = 0; wanted != nullptr && presses < 60 && !wanted->hasFocus(); ++presses)
        press(Qt::Key_Tab);
    return wanted != nullptr && wanted->hasFocus();
}

bool WizardDriver::goToOptions(const QString &library, const QString &sourceDir)
{
    if (!click("next") || !clickRow("libraryList", library))
        return false;
    if (!sourceDir.isEmpty() &&
        ((find("useFolder") != nullptr && !click("useFolder")) || !type("sourceFolder", sourceDir)))
        return false;
    return click("next") && click("advanced") && type("buildFolder", folder() + "/out") &&
           click("advanced") && waitUntil([this] { return !m_controller.planner().isAssessing(); });
}

bool WizardDriver::goToReview(const QString &library, const QString &sourceDir)
{
    return goToOptions(library, sourceDir) && click("next") && waitForVerdict();
}

bool WizardDriver::waitForVerdict()
{
    const bool hasCome =
        waitUntil([this] { return m_controller.verdict() != Verdict::Checking && !m_controller.isBusy(); });
    // A layout shows the verdict's new cards only through a posted event.
    QCoreApplication::sendPostedEvents();
    return hasCome;
}

bool WizardDriver::waitForBuild(int milliseconds)
{
    const BuildSession &build = m_controller.buildSession();
    return waitUntil(
        [&] { return !m_controller.isBusy() && build.result() != nullptr && build.log().isComplete(); },
        milliseconds);
}

QStringList WizardDriver::unnamedControls() const
{
    QStringList unnamed;
    for (QWidget *widget : m_window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
            widget->focusProxy() != nullptr)
            continue;
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (widget->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty()))
            unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return unnamed;
}

void WizardDriver::screenshot(const QString &name)
{
    const QString folder = qEnvironmentVariable("GPUWIZ_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(200);
    QWidget *front = QApplication::activeWindow();
    (front != nullptr && front->isVisible() ? front : &m_window)->grab().save(folder + '/' + name + ".png");
}

} // namespace gpuwiz::test
