#pragma once

#include "project/project_option.h"
#include "project/walk/scopes.h"

namespace gpuwiz
{

// Follows the commands that set variables and declare options, and collects the options.
class Declarations
{
public:
    explicit Declarations(Scopes &scopes) : m_scopes(scopes) {}

    // False for any other command.
    bool follow(const QString &name, const Values &arguments);
    // Notes the values that a condition compares variables with.
    void noteComparisons(const QList<Word> &condition);
    // Notes what a statement that was not reached declares in so many words.
    void notePassedOver(const Statement &statement);
    // Ends with the variables that the project read though nothing had set them.
    ProjectOptions options() const;

private:
    void declare(const ProjectOption &option, const Value &value, bool isForced = false);
    void followSet(const Values &arguments);
    void followOption(const Values &arguments);
    void followDependentOption(const Values &arguments);
    void followCacheProperty(const Values &arguments);

    Scopes &m_scopes;
    QStringList m_order;
    QHash<QString, ProjectOption> m_options;
    ProjectOptions m_passedOver;
    QMap<QString, QStringList> m_compared;
};

} // namespace gpuwiz
