#pragma once

#include "wizard_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace gpuwiz::test
{

inline constexpr int stepTimeout = 60'000;
inline constexpr int buildTimeout = 500'000;

// Runs the event loop until the condition holds; false when it never did.
[[nodiscard]] bool waitUntil(const std::function<bool()> &condition, int milliseconds = stepTimeout);

// The real window over the real engine, worked with mouse and keyboard events. Controls are found by their
// objectName, among those that are visible; a name ending in * matches by its start. Each action waits for
// its control to be enabled, and returns false, with a warning, if it never is.
class WizardDriver
{
public:
    // Shows the window and waits for the scan.
    WizardDriver();

    WizardController &controller() { return m_controller; }
    WizardWindow &window() { return m_window; }
    // A temporary folder that lasts as long as the driver.
    QString folder() const { return m_folder.path(); }

    QWidget *find(const QString &name) const;
    template <class Widget>
    Widget *find(const QString &name) const
    {
        return qobject_cast<Widget *>(find(name));
    }
    [[nodiscard]] bool waitFor(const QString &name, int milliseconds = stepTimeout) const;
    // Of a label, banner, button or text box; empty when there is none.
    QString textOf(const QString &name) const;

    [[nodiscard]] bool click(const QString &name) const;
    // Replaces the text of a field.
    [[nodiscard]] bool type(const QString &name, const QString &text) const;
    // The row whose key starts with this: a recipe's id, a tool's kind, an architecture.
    [[nodiscard]] bool clickRow(const QString &table, const QString &key) const;
    [[nodiscard]] bool choose(const QString &comboBox, int index) const;
    // Waits for an entry that holds the text.
    [[nodiscard]] bool chooseText(const QString &comboBox, const QString &text) const;
    [[nodiscard]] bool chooseFromMenu(const QString &button, int index) const;
    // Answers the file dialog that is open.
    [[nodiscard]] bool pickFile(const QString &path) const;
    [[nodiscard]] bool drop(const QString &name, const QString &path) const;
    // To whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    [[nodiscard]] bool tabTo(const QString &name) const;

    // From the first page to the options page, building in folder(). The source folder may be empty.
    [[nodiscard]] bool goToOptions(const QString &library, const QString &sourceDir = {});
    // The same and on to the review, until it has a verdict.
    [[nodiscard]] bool goToReview(const QString &library, const QString &sourceDir = {});
    [[nodiscard]] bool waitForVerdict();
    // Until the build has ended and its log is all there.
    [[nodiscard]] bool waitForBuild(int milliseconds = buildTimeout);

    // The visible controls that a screen reader could not name.
    QStringList unnamedControls() const;
    // Saves <name>.png in the folder that GPUWIZ_SCREENSHOTS names, if it does.
    void screenshot(const QString &name);

private:
    QWidget *ready(const QString &name) const;

    QTemporaryDir m_folder;
    WizardController m_controller;
    WizardWindow m_window{m_controller};
};

} // namespace gpuwiz::test
