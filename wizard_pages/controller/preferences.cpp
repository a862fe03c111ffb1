#include "controller/preferences.h"

#include "core/language.h"

namespace gpuwiz
{

Preferences::Preferences()
{
    if (const Result<Settings> loaded = loadSettings()) {
        m_settings = *loaded;
        installLanguage(m_settings.language);
    } else {
        installLanguage({});
        m_problem = loadSettings().error(); // again, now in the user's language
    }
}

void Preferences::change(const Settings &settings)
{
    const bool isNewLanguage = settings.language != m_settings.language;
    m_settings = settings;
    m_isUnsaved = true;
    save();
    emit changed();
    if (isNewLanguage) {
        installLanguage(m_settings.language);
        emit languageChanged();
    }
}

// One write at a time, so that an older one cannot land last.
void Preferences::save()
{
    if (m_saving.isRunning())
        return;
    m_isUnsaved = false;
    m_saving.start([settings = m_settings] { return saveSettings(settings); },
                   [this](const Result<> &result) {
                       m_problem = result.error();
                       if (m_isUnsaved)
                           save();
                       else
                           emit saved();
                   });
}

} // namespace gpuwiz
