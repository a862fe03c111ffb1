#include "controller/task.h"
#include "core/tr.h"
#include "dialogs/dialogs.h"
#include "look/wording.h"
#include "widgets/controls.h"
#include "widgets/prompts.h"
#include "widgets/timeline.h"

#include <QDialog>
#include <QTimer>

#include <algorithm>

namespace gpuwiz
{

void openTimeline(QWidget *parent, const QString &binaryDir)
{
    auto *timeline = new Timeline(Tr::tr("Compile jobs"));
    QLabel *slowest = makeLabel({}, TextStyle::Muted, "slowestFiles");
    QDialog *dialog =
        makeDialog(parent, Tr::tr("Compile jobs"), "timelineDialog", makeColumn({timeline, slowest}));

    const auto show = [timeline, slowest](QList<CompileJob> jobs) {
        constexpr int namedFiles = 5;
        std::ranges::stable_sort(jobs, std::greater(), &CompileJob::seconds);
        const QList<CompileJob> named = jobs.mid(0, namedFiles);
        QStringList lines{jobs.isEmpty()
                              ? Tr::tr("No job has finished yet. Only builds with Ninja record their jobs.")
                              : Tr::tr("The slowest files of the latest run:")};
        for (const CompileJob &job : named)
            lines << clockText(qRound(job.seconds())) + "  " + job.name();
        slowest->setText(lines.join('\n'));
        timeline->plot(jobs, named.isEmpty() ? 0 : named.last().seconds());
    };
    auto *reading = new Task;
    reading->setParent(dialog);
    const auto refresh = [reading, binaryDir, show] {
        if (!reading->isRunning())
            reading->start([binaryDir] { return readCompileJobs(binaryDir); }, show);
    };
    auto *timer = new QTimer(dialog);
    QObject::connect(timer, &QTimer::timeout, dialog, refresh);
    timer->start(1000);
    refresh();
    dialog->open();
}

} // namespace gpuwiz
