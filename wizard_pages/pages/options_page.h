#pragma once

#include "pages/page.h"

class QPlainTextEdit;
class QSpinBox;

namespace gpuwiz
{

class ArchitectureModel;
class OptionForm;

class OptionsPage : public Page
{
public:
    explicit OptionsPage(WizardController &controller);

private:
    QWidget *makeGpuCard();
    QWidget *makeToolchainCard();
    QWidget *makeAdvancedCard();
    QLayout *makeAdvancedFields();
    void showChoices();
    void showDefinitions();
    void showPlan();
    void showToolchain(const Assessment &assessment);

    ArchitectureModel *m_architectures;
    Banner *m_refusal;
    QWidget *m_gpuPicker = nullptr;
    QLabel *m_targets;
    OptionForm *m_options;
    Card *m_optionsCard;
    QFormLayout *m_toolForm;
    QList<QComboBox *> m_toolBoxes;
    QLabel *m_reasons;
    QSpinBox *m_jobs;
    QLineEdit *m_buildFolder;
    QLineEdit *m_installFolder;
    QPlainTextEdit *m_definitions;
};

} // namespace gpuwiz
