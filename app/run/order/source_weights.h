#pragma once

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

namespace gpuwiz
{

// Guesses how long a file takes to compile, from its language and from the size and templates of all the
// project's code that it includes. A CUDA file of five lines can take minutes.
class SourceWeights
{
public:
    // The libraries are the seconds that headers from outside add, by their first folder.
    explicit SourceWeights(QString sourceDir, QMap<QString, double> libraries = {})
        : m_sourceDir(std::move(sourceDir)), m_libraries(std::move(libraries))
    {
    }

    struct Guess {
        double seconds = 0;
        double risk = 0; // the seconds that it may take beyond those
    };

    Guess guessFor(const QString &source, bool isGpuCode);

private:
    struct Contents {
        double kilobytes = 0;
        double templates = 0;
        double unrolledLoops = 0;
        QStringList included;
        QSet<QString> libraries;
    };

    Contents contentsOf(const QString &path);
    QString find(const QString &name, const QString &includer);

    QString m_sourceDir;
    QMap<QString, double> m_libraries;
    QMultiHash<QString, QString> m_pathsByName; // filled when first needed
    QHash<QString, Contents> m_contents;
};

} // namespace gpuwiz
