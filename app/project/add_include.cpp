#include "project/add_include.h"

#include <QRegularExpression>

namespace gpuwiz
{
namespace
{

// One line as the preprocessor sees it: comments gone, continuations joined.
struct Line {
    QString directive; // "include"; empty for code
    QString rest;      // of a directive, or the whole line of code
    qsizetype start = 0;
    qsizetype end = 0; // past its line end
};

// Moves past the comment, continuation or literal at a position, if there is one, and returns what it leaves.
std::optional<QString> skipSpecial(const QString &source, qsizetype &at)
{
    static const QRegularExpression special(
        R"re(\\\r?\n|//(?:\\\r?\n|[^\r\n])*+|/\*[\s\S]*?(?:\*/|\z)|"(?:\\.|[^"\\\r\n])*+"|'(?:\\.|[^'\\\r\n]){1,8}')re");
    const QChar first = source[at];
    if (!QStringView(u"\\/\"'").contains(first))
        return std::nullopt;
    const auto match = special.match(source, at, QRegularExpression::NormalMatch,
                                     QRegularExpression::AnchorAtOffsetMatchOption |
                                         QRegularExpression::DontCheckSubjectStringMatchOption);
    if (!match.hasMatch())
        return std::nullopt;
    at = match.capturedEnd();
    return first == '"' || first == '\'' ? match.captured() : QString(" ");
}

QList<Line> logicalLines(const QString &source)
{
    static const QRegularExpression directive(R"(^#\s*(\w*)\s*(.*))");
    QList<Line> lines;
    for (qsizetype at = 0; at < source.size();) {
        const qsizetype start = at;
        QString text;
        while (at < source.size() && !text.endsWith('\n')) {
            const std::optional<QString> special = skipSpecial(source, at);
            text += special ? *special : source[at++];
        }
        const QRegularExpressionMatch match = directive.match(text.trimmed());
        if (!text.trimmed().isEmpty())
            lines << Line{match.captured(1), match.hasMatch() ? match.captured(2) : text, start, at};
    }
    return lines;
}

int depthChange(const Line &line)
{
    return line.directive.startsWith("if") ? 1 : line.directive == "endif" ? -1 : 0;
}

// A test for a name, its definition, and one condition around the rest of the file.
bool startsIncludeGuard(const QList<Line> &lines, qsizetype first)
{
    static const QRegularExpression test(R"(^(?:ifndef |if !\s*defined\W+)(\w+)\W*$)");
    const QString name = test.match(lines[first].directive + ' ' + lines[first].rest).captured(1);
    const Line definition = lines.value(first + 1);
    if (name.isEmpty() || definition.directive != "define" ||
        definition.rest.simplified().section(' ', 0, 0) != name)
        return false;
    int depth = 0;
    for (qsizetype index = first; index < lines.size(); ++index) {
        depth += depthChange(lines[index]);
        if (depth == 0 || (depth == 1 && lines[index].directive.startsWith("el")))
            return depth == 0 && index == lines.size() - 1;
    }
    return false;
}

QString withLineAt(const QString &source, qsizetype position, const QString &line)
{
    // The line end that is in use where it goes, since some files mix them.
    const qsizetype previousEnd = position > 0 ? source.lastIndexOf('\n', position - 1) : -1;
    const qsizetype model = previousEnd >= 0 ? previousEnd : source.indexOf('\n');
    const QString lineEnd = model > 0 && source[model - 1] == '\r' ? "\r\n" : "\n";
    const bool followsOpenLine = position > 0 && source[position - 1] != '\n';
    return QString(source).insert(position, followsOpenLine ? lineEnd + line : line + lineEnd);
}

bool includesFile(const Line &line, const QString &path)
{
    static const QRegularExpression name(R"re(^["<](?:\.\.?[/\\])*([^">]+))re");
    return line.directive == "include" &&
           ('/' + path)
               .endsWith('/' + name.match(line.rest).captured(1).replace('\\', '/'), Qt::CaseInsensitive);
}

int scopeChange(QString code)
{
    static const QRegularExpression literal(R"re("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')re");
    static const QRegularExpression opens(R"(\b(?=\w*(?:NAMESPACE|_NS))\w*(?:BEGIN|OPEN|START|ENTER))");
    static const QRegularExpression closes(R"(\b(?=\w*(?:NAMESPACE|_NS))(?:\w*_)?(?:END|CLOSE|EXIT|LEAVE))");
    code.remove(literal);
    return int(code.count('{') + code.count(opens) - code.count('}') - code.count(closes));
}

} // namespace

Inclusion howIncluded(const QString &source, const QString &path)
{
    Inclusion inclusion = Inclusion::None;
    int scopes = 0;
    for (const Line &line : logicalLines(source)) {
        if (line.directive.isEmpty())
            scopes += scopeChange(line.rest);
        else if (includesFile(line, path))
            inclusion = std::max(inclusion, scopes > 0 ? Inclusion::Enclosed : Inclusion::AtFileScope);
    }
    return inclusion;
}

QString withInclude(const QString &source, const QString &header, const QString &beforeFile)
{
    const QList<Line> lines = logicalLines(source);
    qsizetype position = lines.isEmpty() ? source.size() : lines.first().start;
    qsizetype index = 0;
    while (index < lines.size() && lines[index].directive == "pragma")
        position = lines[index++].end;
    if (index < lines.size() && startsIncludeGuard(lines, index))
        ++index;

    // Following the other includes keeps it behind a precompiled header, and behind feature macros.
    int depth = 0;
    bool sawInclude = false;
    for (; index < lines.size() && !lines[index].directive.isEmpty(); ++index) {
        const Line &line = lines[index];
        depth += depthChange(line);
        if (depth < 0 || (!beforeFile.isEmpty() && includesFile(line, beforeFile)))
            break;
        if (depth > 0)
            continue;
        if (line.directive == "include" && line.rest.startsWith('<' + header + '>'))
            return source;
        // An included part that is no header is code.
        static const QRegularExpression part(R"(\.(inl|inc|ipp|tcc|def|c|cc|cpp|cu)[">])");
        if (line.directive == "include" && part.match(line.rest).hasMatch())
            break;
        if (line.directive == "include" || !sawInclude)
            position = line.end;
        sawInclude = sawInclude || line.directive == "include";
    }
    const QString include = "#include <" + header + '>';
    const QString edited = withLineAt(source, position, include);
    // A file that ends in an open comment or a backslash would swallow a line put after it.
    return logicalLines(edited).size() > lines.size() ? edited : withLineAt(source, 0, include);
}

} // namespace gpuwiz
