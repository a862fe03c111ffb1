#pragma once

#include "controller/previewed_problem.h"
#include "widgets/card.h"

namespace gpuwiz
{

// One problem: its cause, its evidence, its fixes with their previews, and what to do by hand.
class ProblemCard : public Card
{
    Q_OBJECT

public:
    // With no text for the button, fixes are shown but cannot be applied.
    ProblemCard(const PreviewedProblem &problem, const QString &applyText, bool canShowLine, bool isFirst);

    void setFixesEnabled(bool isEnabled);

signals:
    void fixChosen(int index);
    void downloadChosen(const QString &path);
    void packageFolderChosen(const QString &folder);
    void packageBuildRequested();
    void lineRequested();
    void reportRequested();

private:
    void addCause(const Finding &finding);
    void addEvidence(const Finding &finding, bool canShowLine);
    void addPipAdvice(const Finding &finding);
    void addDownload(const WantedDownload &download);
    void addPackageChooser(const QString &package);
    QWidget *addFix(const PreviewedProblem &problem, int index, const QString &applyText);
    void foldAway(const QList<QWidget *> &boxes);
    void addAdvice(const PreviewedProblem &problem);

    QList<QPushButton *> m_fixButtons;
    QList<QPushButton *> m_chooseButtons;
};

} // namespace gpuwiz
