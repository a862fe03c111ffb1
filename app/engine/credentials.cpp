#include "engine/credentials.h"

#include "core/application.h"
#include "core/json_fields.h"
#include "engine/settings.h"
#include "host/system.h"

namespace gpuwiz
{
namespace
{

constexpr int credentialsFormat = 1;

struct CredentialsFile {
    QStringList addresses;
};

template <class Io>
void describe(Io &io, CredentialsFile &file)
{
    io("addresses", file.addresses);
}

QString credentialsPath()
{
    return dataFolder() + "/credentials.json";
}

} // namespace

Secrets knownSecrets()
{
    Secrets secrets;
    const Environment environment = currentEnvironment();
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (name.endsWith("_proxy", Qt::CaseInsensitive))
            secrets.hideAddress(value);
    }
    // Without them, Git asks its own credential helper, and names the failure if that has none.
    const CredentialsFile stored =
        loadJsonFile<CredentialsFile>(credentialsPath(), credentialsFormat, UnknownKeys::Ignore).valueOr({});
    for (const QString &address : stored.addresses)
        secrets.hideAddress(address);
    hidden(loadSettings().valueOr({}).network, secrets);
    return secrets;
}

Choices hidden(Choices choices, Secrets &secrets)
{
    for (Variables *values : {&choices.options, &choices.definitions, &choices.environment}) {
        for (QString &value : *values)
            value = secrets.hide(value);
    }
    choices.repository = secrets.hideAddress(choices.repository);
    return choices;
}

NetworkSettings hidden(NetworkSettings network, Secrets &secrets)
{
    for (QString *address : {&network.proxy, &network.githubMirror, &network.pipIndex, &network.nvidiaMirror,
                             &network.condaMirror, &network.gitMirror})
        *address = secrets.hideAddress(*address);
    network.mirrors = secrets.hide(network.mirrors);
    return network;
}

Result<> storeCredentials(const Choices &masked, const Secrets &secrets)
{
    const QString everything =
        (masked.options.values() + masked.definitions.values() + masked.environment.values()
         << masked.repository)
            .join(' ');
    QStringList used = secrets.addresses();
    used.removeIf([&](const QString &address) { return !everything.contains(maskAddress(address)); });
    if (used.isEmpty())
        return {};
    const auto add = [&](CredentialsFile &file) {
        Secrets merged;
        for (const QString &address : file.addresses + used)
            merged.hideAddress(address);
        file.addresses = merged.addresses();
    };
    return updateJsonFile<CredentialsFile>(credentialsPath(), credentialsFormat, add, Readers::OwnerOnly);
}

} // namespace gpuwiz
