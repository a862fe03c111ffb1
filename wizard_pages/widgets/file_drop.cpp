#include "widgets/file_drop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace gpuwiz
{
namespace
{

class DropFilter : public QObject
{
public:
    DropFilter(QWidget *widget, std::function<void(const QStringList &)> take, Links links)
        : QObject(widget), m_take(std::move(take)), m_links(links)
    {
    }

    bool eventFilter(QObject * /*widget*/, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        QStringList files;
        for (const QUrl &url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                files << url.toLocalFile();
            else if (m_links == Links::Taken)
                files << url.toString();
        }
        if (files.isEmpty())
            return false;
        drop->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
        drop->accept();
        if (event->type() == QEvent::Drop)
            m_take(files);
        return true;
    }

private:
    std::function<void(const QStringList &)> m_take;
    Links m_links;
};

} // namespace

void onFilesDropped(QWidget *widget, std::function<void(const QStringList &)> take, Links links)
{
    widget->installEventFilter(new DropFilter(widget, std::move(take), links));
}

} // namespace gpuwiz
