//! The 3D app and its server.
