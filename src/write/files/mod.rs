//! Output files and streams.
//!
//! Every output goes through a [`Destination`]. A file is written under a temporary name, is [`Uncommitted`]
//! once it is complete, and takes its own name only if the run ends well.

pub mod cleanup;
mod companions;
mod copies;
mod destination;
mod directory;
mod error;
mod extension;
mod guard;
mod hidden;
mod joined_text;
mod journal;
mod naming;
mod outlet;
mod paths;
mod record_file;
mod record_output;
mod record_writer;
mod site_folder;
mod spool;
mod staged;
mod staged_tree;
mod table_file;
mod uncommitted;

pub use cleanup::{CleanupGuard, on_interrupt};
pub use copies::{Copies, Mixing};
pub use destination::Destination;
pub use directory::DirectoryOptions;
pub use error::{OrFail, OutputError};
pub use extension::{
    compression_of, format_named_by, format_of, refuse_extension_other_than, stem_and_extension,
};
pub use guard::PathGuard;
pub use hidden::HiddenFiles;
pub use journal::{Journal, RunId};
pub use naming::{Split, plain_name};
pub use paths::{folder_of, resolve};
pub use record_file::{Lossy, RecordFile};
pub use record_output::{Pushed, RecordFiles, RecordOutput};
pub use record_writer::{RecordWriter, Written};
pub use site_folder::{
    SCRIPT_FILE, SIGNATURE_OF_CODE, SIGNATURE_OF_PAGE, STYLE_FILE, SiteFolder, is_file_of_site,
};
pub use spool::{OrderKey, Spool, cannot_spool};
pub use staged::StagedFile;
pub use staged_tree::Existing;
pub use table_file::TableFile;
pub use uncommitted::Uncommitted;
