#pragma once

#include "controller/planner.h"

#include <QWidget>

namespace gpuwiz
{

// A check box has its title on it already.
QWidget *makeOptionRow(const QString &title, const QString &help, QWidget *editor);

// The chosen recipe's options, either the ordinary or the advanced ones, each shown while its condition
// holds.
class OptionForm : public QWidget
{
public:
    enum class Kind { Ordinary, Advanced };

    OptionForm(Planner &planner, Kind kind);

    bool isEmpty() const;

private:
    struct Editor {
        RecipeOption option;
        QWidget *widget = nullptr;
        QWidget *row = nullptr;
    };

    void rebuild();
    QWidget *makeEditor(const RecipeOption &option);
    void refresh();
    void showValue(const Editor &editor, const Assessment &assessment);

    Planner &m_planner;
    Kind m_kind;
    QList<Editor> m_editors;
};

} // namespace gpuwiz
