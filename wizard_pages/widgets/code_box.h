#pragma once

#include <QPlainTextEdit>

namespace gpuwiz
{

// Read-only plain text in a fixed font.
class CodeBox : public QPlainTextEdit
{
public:
    CodeBox(const QString &description, const QString &name);

    // Keeps the selection and the scroll position when the text is the same.
    void showText(const QString &text);
    // Makes the box as tall as its text, up to a number of lines.
    void fitToText(int maxLines);
    // Colours added and removed lines, and commands.
    void colourAsDiff();
    // Counting from 1.
    void markLine(int line);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateHeight();

    class DiffColours;
    DiffColours *m_diffColours = nullptr;
    int m_maxLines = 0;
};

} // namespace gpuwiz
