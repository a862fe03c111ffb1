#pragma once

#include "log_view/log_view.h"

class QLabel;
class QLineEdit;

namespace gpuwiz
{

class Banner;

// A log view with its tools: search, filter, next error, follow, save, and the way to a source file.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    explicit LogPane(const LogFile &log);

    // Only files in these folders are opened from the log.
    void setSourceFolders(const QStringList &folders) { m_sourceFolders = folders; }
    // As findings count, from 1.
    void showLineNumber(qint64 number) { m_view->showLine(number - 1); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Direction { Backward, Forward };

    QLayout *makeTools();
    void addViewActions();
    void forgetMatches();
    void find(Direction direction);
    void showMatch(Direction direction);
    void showError(Direction direction);
    void save();
    void openSource();

    const LogFile &m_log;
    LogView *m_view;
    QLineEdit *m_search;
    QLabel *m_matchCount;
    Banner *m_notice;
    QStringList m_sourceFolders;
    QList<qint64> m_matches;
    qint64 m_linesSearched = -1;
    Task m_searching;
    Task m_saving;
    Task m_opening;
};

} // namespace gpuwiz
