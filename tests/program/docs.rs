//! Every link in the README and in the manual must lead to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};

/// Returns the lines of a Markdown page, without its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).flat_map(str::lines).map(str::to_owned).collect()
}

/// Returns the target of each link and picture, such as `rules.md#scout`.
fn targets(page: &Path) -> Vec<String> {
    let lines = prose(page);
    let starts = lines.iter().flat_map(|line| line.split("](").skip(1));
    starts.map(|rest| rest.split_once(')').unwrap().0.to_owned()).collect()
}

/// Returns the anchor that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-' || letter == '_').collect()
}

fn leads_somewhere(page: &Path, target: &str) -> bool {
    let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
    let path = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has_heading = || prose(&path).iter().any(|line| line.starts_with('#') && anchor(line) == wanted);
    path.exists() && (wanted.is_empty() || has_heading())
}

/// Links to the web are left out, because the tests must pass without a network.
fn broken_links(page: &Path) -> Vec<String> {
    let local = targets(page).into_iter().filter(|target| !target.starts_with("https://"));
    local.filter(|target| !leads_somewhere(page, target)).collect()
}

#[test]
fn every_link_in_the_docs_leads_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages: Vec<PathBuf> = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.extend([root.join("README.md"), root.join("CHANGELOG.md")]);
    for page in pages {
        assert!(!targets(&page).is_empty(), "no link was found in {}", page.display());
        assert_eq!(broken_links(&page), Vec::<String>::new(), "in {}", page.display());
    }
}

#[test]
fn a_link_to_a_missing_file_or_heading_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.md");
    fs::write(folder.path().join("other.md"), "## Linear's `config.toml`\n```sh\n# comment\n```\n").unwrap();
    let good = "# Top\n[a](#top), [b](other.md) and [c](other.md#linears-configtoml)\n";
    let bad = "[d](#bottom), ![e](gone.svg), [f](other.md#top) and [g](other.md#comment)\n";
    fs::write(&page, [good, bad].concat()).unwrap();
    assert_eq!(broken_links(&page), ["#bottom", "gone.svg", "other.md#top", "other.md#comment"]);
}
