//! Remembering the chosen theme.

use super::*;

#[test]
fn the_theme_file_with_its_file_key_opens_for_good() {
    let (folder, store) = store();
    fs::write(folder.path().join("theme.toml"), include_str!("../../../tests/samples/theme-with-file.toml")).unwrap();
    let configured = |theme| ConfiguredTheme { theme, file: Some("/games/config.toml".to_owned()) };
    let [dark, light, _, terminal] = Theme::ALL;
    assert_eq!(store.remembered_theme(&configured(dark)), Some(light));
    assert_eq!([terminal, dark].map(|theme| store.remembered_theme(&configured(theme))), [None, None]);
}
