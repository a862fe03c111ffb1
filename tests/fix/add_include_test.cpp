#include "project/add_include.h"
#include "support/suite.h"

#include <QTest>

using namespace gpuwiz;

class AddIncludeTest : public QObject
{
    Q_OBJECT

private slots:
    // In each row, @ marks where the include belongs.
    void goesWhereItIsAlwaysCompiled_data()
    {
        QTest::addColumn<QString>("marked");
        const QList<std::pair<const char *, const char *>> rows{
            {"after the includes", "// Licence\n#include \"pch.h\"\n#include <map>\n@\nint x;\n"},
            {"no includes", "/* Licence\n#include <no>\n*/\n\n@int x;\n"},
            {"empty", "@"},
            {"not in a condition", "#include <map>\n@#ifdef _WIN32\n#include <windows.h>\n#endif\nint x;\n"},
            {"before a file that is all conditional", "@#if GPU\n#include <map>\nint x;\n#endif\n"},
            {"after a conditional precompiled header", "#ifdef PCH\n#include \"pch.h\"\n#endif\n@int x;\n"},
            {"inside the guard", "#ifndef A_H\n#define A_H\n@int x;\n#endif // A_H\n"},
            {"inside a defined() guard",
             "#if !defined(A_H)\n#define A_H 1\n#include <map>\n@int x;\n#endif\n"},
            {"a default is no guard", "#ifndef N\n#define N 3\n#endif\n@int x;\n"},
            {"a guard with an else is none", "@#ifndef N\n#define N\nint x;\n#else\nint y;\n#endif\n"},
            {"pragma once", "#pragma once\n@\nint x;\n"},
            {"after feature macros", "#define _USE_MATH_DEFINES\n@int x;\n"},
            {"not in a macro", "#define M \\\n  1\n@int x;\n"},
            {"not in a namespace", "#include <map>\n@namespace n {\n#include \"part.h\"\n}\n"},
            {"not in extern C", "@extern \"C\" {\n#include <c.h>\n}\n"},
            {"before an included part", "#include <map>\n@#include \"body.inl\"\n"},
            {"a comment that runs on", "#include <map> /* a\nb */\n@int x;\n"},
            {"a conditional copy does not count", "@#if 0\n#include <any>\nint y;\n#endif\nint x;\n"},
            {"a commented copy does not count", "// #include <any>\n@int x;\n"},
            {"comment marks in a name", "#include \"a//b.h\"\n@int x; /* \n */\n"}};
        for (const auto &[name, marked] : rows)
            QTest::newRow(name) << marked;
    }

    void goesWhereItIsAlwaysCompiled()
    {
        QFETCH(QString, marked);
        for (const QString lineEnd : {"\n", "\r\n"}) {
            const QString source = QString(marked).remove('@').replace('\n', lineEnd);
            const QString expected = QString(marked)
                                         .replace('@', "#include <any>\n")
                                         .replace('\n', source.isEmpty() ? "\n" : lineEnd);
            QCOMPARE(withInclude(source, "any"), expected);
            QCOMPARE(withInclude(expected, "any"), expected);
        }
    }

    void isNotSwallowedByAnOpenEnd()
    {
        for (const QString source :
             {"/* open\n", "#include <map> /* open\n", "#define A \\\n", "// goes on \\"})
            QCOMPARE(withInclude(source, "any"), "#include <any>\n" + source);
    }

    void aConditionThatNeverEndsIsNoGuard()
    {
        for (const QString end : {"", "#else\n", "#elif B\n"}) {
            const QString source = "#ifndef A\n#define A\n" + end;
            QCOMPARE(withInclude(source, "any"), "#include <any>\n" + source);
        }
    }

    void followsALastLineWithoutAnEnd()
    {
        QCOMPARE(withInclude("#include <map>", "any"), "#include <map>\n#include <any>");
    }
};

GPUWIZ_SUITE(AddIncludeTest)
#include "add_include_test.moc"
