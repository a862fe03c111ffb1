#include "core/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace gpuwiz
{

void installLanguage(const QString &language)
{
    // Loaded once and never changed, because a worker may be translating while the language switches.
    static QPointer<QTranslator> chinese;
    const QLocale locale(language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language);
    if (chinese)
        QCoreApplication::removeTranslator(chinese);
    if (locale.language() != QLocale::Chinese)
        return;
    if (!chinese) {
        chinese = new QTranslator(QCoreApplication::instance());
        std::ignore = chinese->load(":/translations/gpuwiz_zh_CN.qm");
    }
    QCoreApplication::installTranslator(chinese);
}

} // namespace gpuwiz
