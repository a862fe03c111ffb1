#include "fix/offer/offer.h"

#include "core/json_fields.h"
#include "core/tr.h"
#include "fix/choice_edits.h"
#include "fix/offer/fix_catalog.h"
#include "fix/offer/strategies.h"
#include "plan/cmake_definitions.h"
#include "plan/planner.h"
#include "plan/project_settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuwiz
{
namespace
{

Variables variablesOf(const Finding &finding, Origin origin, const Plan &plan)
{
    static const QRegularExpression microsoftCode(R"(\b(C|D|LNK|MSB)\d{4}\b)");
    Variables variables = plan.variables;
    const Variables facts = finding.plainFacts();
    for (const auto &[name, value] : facts.asKeyValueRange())
        variables["fact." + name] = value;
    variables["origin"] = QStringList{"review", "build", "elsewhere"}.at(int(origin));
    if (variables["compiler"].isEmpty()) {
        const bool isMsvc =
            finding.facts["compiler"] == "msvc" || microsoftCode.match(finding.evidence).hasMatch();
        variables["compiler"] = isMsvc || variables["os"] == "windows" ? "msvc" : "gcc";
    }
    return variables;
}

bool applies(const FixDefinition &definition, const FixContext &context)
{
    if (!definition.causes.contains(context.finding.cause) || !holds(definition.when, context.variables))
        return false;
    return std::ranges::all_of(definition.matches.keys(), [&](const QString &name) {
        const QString text =
            name == "evidence" ? context.finding.evidence : context.finding.facts.value(name);
        return QRegularExpression(definition.matches[name]).match(text).hasMatch();
    });
}

// Nullopt when a setting needs a variable that has no value.
std::optional<Choices> withSettings(const Choices &choices, const QJsonObject &settings,
                                    const Variables &variables)
{
    const QJsonObject current = toJson(choices).toObject();
    bool isComplete = true;
    const auto filled = [&](const QJsonValue &value) {
        isComplete = isComplete && canExpand(value.toString(), variables);
        return value.isString() ? QJsonValue(expand(value.toString(), variables)) : value;
    };
    QList<ChoiceEdit> edits;
    for (const QString &field : settings.keys()) {
        const QJsonValue setting = settings[field];
        for (const QString &key : setting.toObject().keys()) {
            const QString name = filled(key).toString();
            const QJsonValue before = current[field][name];
            edits << ChoiceEdit{field, name, before,
                                settingOrAdding(name, before.toString(), filled(setting[key]).toString())};
        }
        for (const QJsonValue entry : setting.toArray())
            edits << ChoiceEdit{.field = field, .after = filled(entry)};
        if (!setting.isObject() && !setting.isArray())
            edits << ChoiceEdit{field, {}, current[field], filled(setting)};
    }
    return isComplete ? std::optional(withEdits(choices, edits)) : std::nullopt;
}

bool hasSameCommands(const Plan &a, const Plan &b)
{
    // That flag comes and goes with the user's definitions, and changes only what CMake prints.
    const auto effect = [&](const Step &step) {
        Command command = step.command;
        command.arguments.removeAll(noUnusedWarningArgument(a.toolchain));
        return command;
    };
    return std::ranges::equal(a.commandSteps(), b.commandSteps(), {}, effect, effect);
}

// Plans again with the fix's choices, so that a fix is never a plain retry and never trades one error for
// another.
bool improves(const FixContext &context, const Choices &choices, const Fix &fix)
{
    if (!fix.fileEdits.isEmpty() || fix.changesMachine() ||
        (fix.resetsCache && context.origin == Origin::Build))
        return true;
    if (fix.choiceEdits.isEmpty())
        return false;
    if (!context.knowsMachine())
        return true;
    PlanInput after = context.input;
    after.choices = choices;
    if (choices.buildDir != context.input.choices.buildDir ||
        choices.installDir != context.input.choices.installDir)
        after.folder = {};
    if (choices.sourceDir != context.input.choices.sourceDir ||
        choices.options[option::subdirectory] != context.input.choices.options[option::subdirectory])
        after.source = {};
    if (choices.ref != context.input.choices.ref)
        after.earlier = {};
    const Plan plan = makePlan(after);
    const bool isWorse = std::ranges::any_of(plan.findings, [&](const Finding &finding) {
        if (context.origin == Origin::Review && finding.cause == context.finding.cause &&
            finding.severity >= context.finding.severity)
            return true;
        return finding.severity == Severity::Error &&
               std::ranges::none_of(context.plan.findings, [&](const Finding &earlier) {
                   return earlier.cause == finding.cause && earlier.severity == Severity::Error;
               });
    });
    return !isWorse && (context.origin != Origin::Build || !hasSameCommands(plan, context.plan));
}

std::optional<Fix> fixFrom(const FixDefinition &definition, const FixContext &context,
                           const Proposal &proposal)
{
    Variables variables = context.variables;
    variables.insert(proposal.variables);
    const std::optional<Choices> choices =
        withSettings(proposal.choices, definition.set.toObject(), variables);
    if (!choices)
        return std::nullopt;
    Fix fix = proposal.fix;
    if (fix.id.isEmpty())
        fix.id = definition.id;
    if (fix.title.isEmpty())
        fix.title = expand(translateData(definition.title), variables);
    if (fix.note.isEmpty())
        fix.note = expand(translateData(definition.note), variables);
    fix.isRisky = fix.isRisky || definition.isRisky;
    fix.resetsCache = fix.resetsCache || definition.resetsCache;
    fix.choiceEdits = editsBetween(context.input.choices, *choices);
    fix.buildDir = context.plan.folders.root;
    fix.project = context.input.project;
    fix.answersReview = context.origin == Origin::Review;
    fix.isUnasked = definition.isUnasked && context.origin == Origin::Build;
    fix.cause = context.finding.cause;
    fix.failure = context.finding.identity();
    return improves(context, *choices, fix) ? std::optional(fix) : std::nullopt;
}

} // namespace

QList<Fix> offerFixes(const Finding &finding, Origin origin, const PlanInput &input, const Plan &plan)
{
    FixContext context{finding, origin, input, plan, {}, variablesOf(finding, origin, plan)};
    QList<Fix> fixes;
    QStringList previews;
    for (const FixDefinition &definition : fixCatalog().fixes) {
        if (!definition.strategy->findsItsOwnCauses && !applies(definition, context))
            continue;
        context.argument = definition.argument;
        for (const Proposal &proposal : definition.strategy->propose(context)) {
            std::optional<Fix> fix = fixFrom(definition, context, proposal);
            const QString preview = fix ? previewFix(*fix) : QString();
            if (!fix || previews.contains(preview))
                continue;
            previews << preview;
            const QString id = fix->id;
            for (int number = 2; std::ranges::find(fixes, fix->id, &Fix::id) != fixes.end(); ++number)
                fix->id = id + '-' + QString::number(number);
            fixes << *fix;
        }
    }
    std::ranges::stable_sort(fixes, {}, &Fix::isRisky);
    return fixes;
}

bool hasSourceFixes(const QString &cause)
{
    return std::ranges::any_of(fixCatalog().fixes, [&](const FixDefinition &definition) {
        return definition.causes.contains(cause) && definition.strategy->editsSources;
    });
}

} // namespace gpuwiz
