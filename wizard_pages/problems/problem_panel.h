#pragma once

#include "controller/previewed_problem.h"
#include "engine/engine.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace gpuwiz
{

class Banner;
class CodeBox;
class ProblemCard;
class WizardController;

// Problems with their fixes, how the fix under way is going, and the fixes applied before, with Undo.
class ProblemPanel : public QWidget
{
    Q_OBJECT

public:
    using HistoryFilter = std::function<bool(const FixRecord &)>;

    // Without a filter it shows no history.
    explicit ProblemPanel(WizardController &controller, HistoryFilter inHistory = {});

    struct Context {
        QString applyText; // empty where fixes cannot be applied
        QString logPath;   // empty where there is no log
        bool isLogInSight = false;
        bool isFromKnownMachine = true;
    };
    void showProblems(const Problems &problems, const Context &context);
    bool isEmpty() const;

signals:
    void fixChosen(const gpuwiz::Fix &fix);
    void lineRequested(qint64 line);
    void emptinessChanged();

private:
    void followFixer();
    void addCard(int index);
    QList<WantedDownload> wantedDownloads() const;
    void supply(const QList<WantedDownload> &wanted, const QStringList &files);
    void showHistory();
    void fillHistory(const QList<FixRecord> &records);
    void enableButtons();
    void showBugReport(const Finding &finding);

    WizardController &m_controller;
    HistoryFilter m_inHistory;
    Problems m_problems;
    Context m_context;
    QStringList m_shownProblems;
    QStringList m_shownHistory;
    bool m_isRequester = false; // the fix under way was chosen here

    Banner *m_status;
    QPushButton *m_dropButton;
    FixRecord m_refusedFix;
    QPushButton *m_statusButton;
    CodeBox *m_output;
    Banner *m_lastFix;
    QVBoxLayout *m_cardColumn;
    QVBoxLayout *m_historyColumn;
    QScrollArea *m_scrollArea = nullptr;
    QList<ProblemCard *> m_cards;
    QList<QPushButton *> m_undoButtons;
};

} // namespace gpuwiz
