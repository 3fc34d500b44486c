BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE answers (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	question VARCHAR, 
	submission VARCHAR, 
	worker VARCHAR, 
	kind VARCHAR NOT NULL, 
	shown JSON NOT NULL, 
	value VARCHAR NOT NULL, 
	task VARCHAR, 
	gold BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (question, worker), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "answers" VALUES(1,'677dd5e10f6940c3806629808119be5c','45a330dac8fd0d0d','place-1','w69','compare','["i05", "i01"]','"left"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(2,'677dd5e10f6940c3806629808119be5c','c7db8b742cb57a7e','place-1','w69','compare','["i00", "i02"]','"right"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(3,'677dd5e10f6940c3806629808119be5c','72ed9ff481d8dd04','place-1','w69','compare','["i07", "i04"]','"left"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(4,'677dd5e10f6940c3806629808119be5c','2aa9d713d12c81cb','place-1','w69','compare','["i04", "i01"]','"left"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(5,'677dd5e10f6940c3806629808119be5c','de103776dac4c1f2','place-1','w69','compare','["i02", "i06"]','"right"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(6,'677dd5e10f6940c3806629808119be5c','781591194a6521a4','place-1','w69','compare','["i03", "i00"]','"left"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(7,'677dd5e10f6940c3806629808119be5c','6741156d4ccfd3bf','place-1','w69','compare','["i07", "i05"]','"left"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(8,'677dd5e10f6940c3806629808119be5c','756d252ffd073fe5','place-1','w69','compare','["i03", "i06"]','"right"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(9,'677dd5e10f6940c3806629808119be5c','e4016381b499e5f9','place-1','w69','compare','["tiny7", "big7"]','"right"',NULL,1,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(10,'677dd5e10f6940c3806629808119be5c','1fd7941f3842ccde','place-1','w69','compare','["i04", "i05"]','"right"',NULL,0,'2026-12-25 20:32:50.116368');
INSERT INTO "answers" VALUES(11,'677dd5e10f6940c3806629808119be5c','fbe4687181914492','place-2','w181','compare','["i02", "i03"]','"right"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(12,'677dd5e10f6940c3806629808119be5c','46c155f25ca98444','place-2','w181','compare','["i01", "i07"]','"right"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(13,'677dd5e10f6940c3806629808119be5c','177f9c40c42fcad4','place-2','w181','compare','["i02", "i04"]','"right"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(14,'677dd5e10f6940c3806629808119be5c','a1dc031365e4b580','place-2','w181','compare','["i00", "i01"]','"right"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(15,'677dd5e10f6940c3806629808119be5c','5cbddd234afde36d','place-2','w181','compare','["i06", "i00"]','"left"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(16,'677dd5e10f6940c3806629808119be5c','7145dae824706f94','place-2','w181','compare','["i07", "i06"]','"left"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(17,'677dd5e10f6940c3806629808119be5c','9bfd9705773ea1ae','place-2','w181','compare','["big5", "tiny5"]','"right"',NULL,1,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(18,'677dd5e10f6940c3806629808119be5c','5c51a115d2ba7f93','place-2','w181','compare','["i05", "i03"]','"left"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(19,'677dd5e10f6940c3806629808119be5c','3f3fdc79674e0215','place-2','w181','compare','["i01", "i03"]','"right"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(20,'677dd5e10f6940c3806629808119be5c','898aeb6682b50618','place-2','w181','compare','["i05", "i00"]','"left"',NULL,0,'2026-12-25 20:32:50.120628');
INSERT INTO "answers" VALUES(21,'677dd5e10f6940c3806629808119be5c','2822711bfde64e1b','place-3','w170','compare','["big7", "tiny7"]','"left"',NULL,1,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(22,'677dd5e10f6940c3806629808119be5c','a790b59adec0a82f','place-3','w170','compare','["i04", "i03"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(23,'677dd5e10f6940c3806629808119be5c','8dad7d0e0e5da7da','place-3','w170','compare','["i04", "i06"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(24,'677dd5e10f6940c3806629808119be5c','845234b90b077e95','place-3','w170','compare','["i05", "i06"]','"right"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(25,'677dd5e10f6940c3806629808119be5c','e8cff9ac41fcafdb','place-3','w170','compare','["i07", "i05"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(26,'677dd5e10f6940c3806629808119be5c','9839f3ca49b8f7e8','place-3','w170','compare','["i05", "i03"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(27,'677dd5e10f6940c3806629808119be5c','16b374825a086b24','place-3','w170','compare','["i07", "i06"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(28,'677dd5e10f6940c3806629808119be5c','bc4a07083141d7d5','place-3','w170','compare','["i05", "i04"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(29,'677dd5e10f6940c3806629808119be5c','f867a254c4eb3f44','place-3','w170','compare','["i05", "i02"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(30,'677dd5e10f6940c3806629808119be5c','2ebfea1f0f5f8215','place-3','w170','compare','["i07", "i03"]','"left"',NULL,0,'2026-12-25 20:32:50.705379');
INSERT INTO "answers" VALUES(31,'677dd5e10f6940c3806629808119be5c','d1e5e21a53e08c74','place-4','w240','compare','["i06", "i04"]','"left"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(32,'677dd5e10f6940c3806629808119be5c','a8a3544649ebffb6','place-4','w240','compare','["i05", "i06"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(33,'677dd5e10f6940c3806629808119be5c','229f26dfaff3efc6','place-4','w240','compare','["i03", "i04"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(34,'677dd5e10f6940c3806629808119be5c','a141b1971dd1f22b','place-4','w240','compare','["i02", "i07"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(35,'677dd5e10f6940c3806629808119be5c','446e66936c47bd65','place-4','w240','compare','["i07", "i05"]','"left"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(36,'677dd5e10f6940c3806629808119be5c','ba8867e76c1be310','place-4','w240','compare','["i06", "i01"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(37,'677dd5e10f6940c3806629808119be5c','be1361311c5210fd','place-4','w240','compare','["i02", "i01"]','"left"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(38,'677dd5e10f6940c3806629808119be5c','e6542ee46fdd1bfb','place-4','w240','compare','["i04", "i07"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(39,'677dd5e10f6940c3806629808119be5c','161875e492a2f6f7','place-4','w240','compare','["big6", "tiny6"]','"left"',NULL,1,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(40,'677dd5e10f6940c3806629808119be5c','97fa6389ae2530fc','place-4','w240','compare','["i03", "i06"]','"right"',NULL,0,'2026-12-25 20:32:50.705787');
INSERT INTO "answers" VALUES(41,'677dd5e10f6940c3806629808119be5c','6ad516a891074bfc','place-5','w290','rate','["i07"]','5.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(42,'677dd5e10f6940c3806629808119be5c','ca2695a52e9723b5','place-5','w290','rate','["i00"]','1.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(43,'677dd5e10f6940c3806629808119be5c','4236bda77c488cec','place-5','w290','rate','["i04"]','3.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(44,'677dd5e10f6940c3806629808119be5c','c894265306f08eb8','place-5','w290','compare','["big7", "tiny7"]','"left"',NULL,1,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(45,'677dd5e10f6940c3806629808119be5c','a1b87c96292c411c','place-5','w290','rate','["i05"]','4.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(46,'677dd5e10f6940c3806629808119be5c','f53dfd1961e6acb8','place-5','w290','rate','["i02"]','1.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(47,'677dd5e10f6940c3806629808119be5c','d8db7551c01df7c1','place-5','w290','rate','["i01"]','1.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(48,'677dd5e10f6940c3806629808119be5c','265f887c941665f2','place-5','w290','rate','["i03"]','2.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(49,'677dd5e10f6940c3806629808119be5c','6f978f275fb9777a','place-5','w290','rate','["i06"]','5.0',NULL,0,'2026-12-25 20:32:51.301057');
INSERT INTO "answers" VALUES(50,'677dd5e10f6940c3806629808119be5c','abe52b9a34dc28af','place-6','w166','rate','["i01"]','1.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(51,'677dd5e10f6940c3806629808119be5c','32cae64ae82cf3b4','place-6','w166','rate','["i03"]','2.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(52,'677dd5e10f6940c3806629808119be5c','1d1177f6e13501bc','place-6','w166','compare','["tiny7", "big7"]','"right"',NULL,1,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(53,'677dd5e10f6940c3806629808119be5c','fb55444dee07a203','place-6','w166','rate','["i06"]','5.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(54,'677dd5e10f6940c3806629808119be5c','cc6d7f94e8c77d79','place-6','w166','rate','["i04"]','3.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(55,'677dd5e10f6940c3806629808119be5c','ab18d9eae49cabee','place-6','w166','rate','["i07"]','5.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(56,'677dd5e10f6940c3806629808119be5c','015781e918069c0d','place-6','w166','rate','["i05"]','4.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(57,'677dd5e10f6940c3806629808119be5c','ebad42b6890bee9f','place-6','w166','rate','["i02"]','1.0',NULL,0,'2026-12-25 20:32:51.302999');
INSERT INTO "answers" VALUES(58,'677dd5e10f6940c3806629808119be5c','fd8913050e00a5b3','place-7','w217','order','["i07", "i02", "i06", "i05"]','[1, 4, 2, 3]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(59,'677dd5e10f6940c3806629808119be5c','b3936876ce6153b7','place-7','w217','compare','["tiny7", "big7"]','"right"',NULL,1,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(60,'677dd5e10f6940c3806629808119be5c','df8b9dc17b2a2959','place-7','w217','order','["i03", "i05", "i06", "i02"]','[3, 2, 1, 4]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(61,'677dd5e10f6940c3806629808119be5c','8c2b9e499d95b5b7','place-7','w217','order','["i05", "i06", "i04", "i07"]','[3, 2, 4, 1]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(62,'677dd5e10f6940c3806629808119be5c','4a617557d1e3b4d1','place-7','w217','order','["i05", "i01", "i06", "i04"]','[2, 4, 1, 3]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(63,'677dd5e10f6940c3806629808119be5c','313b73b81aa7f519','place-7','w217','order','["i05", "i06", "i01", "i07"]','[3, 1, 4, 2]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(64,'677dd5e10f6940c3806629808119be5c','ca8b5415180cef36','place-7','w217','order','["i07", "i03", "i05", "i06"]','[1, 4, 3, 2]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(65,'677dd5e10f6940c3806629808119be5c','22bb88bbe40ca1b4','place-7','w217','order','["i04", "i05", "i02", "i06"]','[3, 2, 4, 1]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(66,'677dd5e10f6940c3806629808119be5c','d67d564a06da5cc2','place-7','w217','order','["i00", "i05", "i02", "i04"]','[4, 1, 3, 2]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(67,'677dd5e10f6940c3806629808119be5c','b22fa7e72536a81d','place-7','w217','order','["i03", "i06", "i05", "i00"]','[4, 1, 2, 3]',NULL,0,'2026-12-25 20:32:51.958261');
INSERT INTO "answers" VALUES(68,'677dd5e10f6940c3806629808119be5c','b8bd03deb2a4624b','place-8','w243','order','["i04", "i05", "i06", "i00"]','[3, 2, 1, 4]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(69,'677dd5e10f6940c3806629808119be5c','89f0ed04b6c80976','place-8','w243','order','["i06", "i03", "i05", "i07"]','[2, 4, 3, 1]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(70,'677dd5e10f6940c3806629808119be5c','482778d0012e3f6f','place-8','w243','order','["i05", "i02", "i06", "i04"]','[2, 4, 3, 1]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(71,'677dd5e10f6940c3806629808119be5c','beb72650b2db25a1','place-8','w243','compare','["tiny6", "big6"]','"right"',NULL,1,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(72,'677dd5e10f6940c3806629808119be5c','3f11d10efb796808','place-8','w243','order','["i05", "i07", "i01", "i06"]','[3, 1, 4, 2]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(73,'677dd5e10f6940c3806629808119be5c','4bf36318f0b5b6c8','place-8','w243','order','["i06", "i04", "i07", "i05"]','[3, 4, 1, 2]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(74,'677dd5e10f6940c3806629808119be5c','843c4576f8c62bde','place-8','w243','order','["i05", "i03", "i04", "i06"]','[3, 4, 2, 1]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(75,'677dd5e10f6940c3806629808119be5c','bdde1d59daab242a','place-8','w243','order','["i05", "i01", "i03", "i06"]','[2, 4, 3, 1]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(76,'677dd5e10f6940c3806629808119be5c','450e03c2ecd87d13','place-8','w243','order','["i05", "i03", "i02", "i06"]','[3, 2, 4, 1]',NULL,0,'2026-12-25 20:32:51.959306');
INSERT INTO "answers" VALUES(77,'677dd5e10f6940c3806629808119be5c','05df7f621c6d8f93','place-9','w96','compare','["i05", "i04"]','"left"',NULL,0,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(78,'677dd5e10f6940c3806629808119be5c','13e1d36ea814d75d','place-9','w96','compare','["i05", "i07"]','"right"',NULL,0,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(79,'677dd5e10f6940c3806629808119be5c','c25b9e9382b348c8','place-9','w96','compare','["tiny5", "big5"]','"right"',NULL,1,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(80,'677dd5e10f6940c3806629808119be5c','cb300e902c650421','place-9','w96','compare','["i07", "i06"]','"left"',NULL,0,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(81,'677dd5e10f6940c3806629808119be5c','0de6feae2575754f','place-9','w96','compare','["i05", "i03"]','"left"',NULL,0,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(82,'677dd5e10f6940c3806629808119be5c','70263d2860f0518b','place-9','w96','compare','["i05", "i06"]','"right"',NULL,0,'2026-12-25 20:32:53.094889');
INSERT INTO "answers" VALUES(83,'677dd5e10f6940c3806629808119be5c','1a2e2acdca4317f0','place-10','w266','compare','["i06", "i05"]','"left"',NULL,0,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(84,'677dd5e10f6940c3806629808119be5c','a7929be383340284','place-10','w266','compare','["tiny5", "big5"]','"right"',NULL,1,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(85,'677dd5e10f6940c3806629808119be5c','d1aab120f360fc9b','place-10','w266','compare','["i05", "i03"]','"left"',NULL,0,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(86,'677dd5e10f6940c3806629808119be5c','3bebf550be167bb1','place-10','w266','compare','["i05", "i04"]','"left"',NULL,0,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(87,'677dd5e10f6940c3806629808119be5c','19f8f36c0ee495a0','place-10','w266','compare','["i07", "i05"]','"left"',NULL,0,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(88,'677dd5e10f6940c3806629808119be5c','4221e58aed486205','place-10','w266','compare','["i06", "i07"]','"left"',NULL,0,'2026-12-25 20:32:53.095540');
INSERT INTO "answers" VALUES(89,'80a4dccb96734ae2968e0b116940b2d0','d0fdd431aed9279e','page-8','one','compare','["i04", "i05"]','"right"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(90,'80a4dccb96734ae2968e0b116940b2d0','84ed87b6fba9be8e','page-8','one','compare','["i00", "i04"]','"right"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(91,'80a4dccb96734ae2968e0b116940b2d0','69580b80b1e0230b','page-8','one','compare','["i03", "i04"]','"right"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(92,'80a4dccb96734ae2968e0b116940b2d0','ab2e5086483f1e61','page-8','one','compare','["i00", "i01"]','"right"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(93,'80a4dccb96734ae2968e0b116940b2d0','a7903c8648909240','page-8','one','compare','["i04", "i02"]','"left"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(94,'80a4dccb96734ae2968e0b116940b2d0','847d4f3ae8b84af1','page-8','one','compare','["i05", "i01"]','"left"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(95,'80a4dccb96734ae2968e0b116940b2d0','081c3c1e9f243132','page-8','one','compare','["i05", "i03"]','"left"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(96,'80a4dccb96734ae2968e0b116940b2d0','698ebe225ad0819d','page-8','one','compare','["i05", "i00"]','"left"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(97,'80a4dccb96734ae2968e0b116940b2d0','638965c92eeaaebd','page-8','one','compare','["i02", "i01"]','"left"',NULL,0,'2030-01-01 00:00:00.000000');
INSERT INTO "answers" VALUES(98,'80a4dccb96734ae2968e0b116940b2d0','ba214252530dfbfe','page-8','one','compare','["i02", "i03"]','"right"',NULL,0,'2030-01-01 00:00:00.000000');
CREATE TABLE campaigns (
	uuid VARCHAR NOT NULL, 
	name VARCHAR, 
	dry_run BOOLEAN NOT NULL, 
	path VARCHAR, 
	settings JSON NOT NULL, 
	gold JSON NOT NULL, 
	state VARCHAR NOT NULL, 
	cause VARCHAR, 
	reason VARCHAR, 
	lease VARCHAR, 
	started_at DATETIME NOT NULL, 
	PRIMARY KEY (uuid), 
	UNIQUE (name, dry_run)
);
INSERT INTO "campaigns" VALUES('677dd5e10f6940c3806629808119be5c','paid',0,NULL,'{"name": "paid", "question": "Which is larger?", "items": "items.csv", "goal": "top-k", "k": 2, "instructions": "", "consent": "", "rate_question": null, "order_question": null, "rating_scale": 5, "order_size": 4, "allow_ties": false, "earlier_answers": null, "budget": "4", "reward": "0.2", "max_answers": null, "selection_rate": null, "currency": "USD", "live": false, "questions_per_page": 10, "seconds_per_question": 6.0, "method": null, "params": {}, "selector": "boundary", "selector_params": {}, "kinds": ["compare"], "seed": 0, "rounds": 8, "questions_per_round": null, "workers_per_question": 1, "max_answers_per_question": null, "round_quorum": 0.8, "round_hours": 24.0, "idle_rounds": 2, "target_recall": null, "deadline": null, "gold": "gold.csv", "gold_items": "gold-items.csv", "gold_per_page": 1, "test_questions": 5, "pass_mark": 0.8, "min_seconds_per_question": null, "reject_flagged": false, "platform": {"crowd": "flip95"}}','[["big0", "tiny0", "left"], ["tiny1", "big1", "right"], ["big2", "tiny2", "left"], ["tiny3", "big3", "right"], ["big4", "tiny4", "left"], ["tiny5", "big5", "right"], ["tiny6", "big6", "right"], ["big7", "tiny7", "left"]]','running',NULL,NULL,'419cbbd523c793d1','2026-12-25 20:32:49.770607');
INSERT INTO "campaigns" VALUES('80a4dccb96734ae2968e0b116940b2d0','panel',0,'/campaigns/campaign.toml','{"name": "panel", "question": "Which is larger?", "items": "items.csv", "goal": "top-k", "k": 2, "instructions": "", "consent": "", "rate_question": null, "order_question": null, "rating_scale": 5, "order_size": 4, "allow_ties": false, "earlier_answers": null, "budget": null, "reward": null, "max_answers": 24, "selection_rate": null, "currency": "USD", "live": false, "questions_per_page": 10, "seconds_per_question": 6.0, "method": null, "params": {}, "selector": "boundary", "selector_params": {}, "kinds": null, "seed": 0, "rounds": 2, "questions_per_round": null, "workers_per_question": 1, "max_answers_per_question": null, "round_quorum": 0.8, "round_hours": 24.0, "idle_rounds": 2, "target_recall": null, "deadline": null, "gold": null, "gold_items": null, "gold_per_page": 1, "test_questions": 5, "pass_mark": 0.8, "min_seconds_per_question": 0.0, "reject_flagged": false, "platform": {"kind": "web", "invite": ["one", "two"]}}','[]','running',NULL,NULL,'e2fd528ac4b80ca2','2030-01-01 00:00:00.000000');
CREATE TABLE decisions (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	about VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "decisions" VALUES(1,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.485562','worker','w181','excluded','A trial account');
INSERT INTO "decisions" VALUES(2,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.499251','item','i00','withdrawn','A duplicate');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	kind VARCHAR NOT NULL, 
	detail JSON NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "events" VALUES(1,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:49.788367','started','{"items": 8, "earlier_answers": 0, "skipped": []}');
INSERT INTO "events" VALUES(2,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.667742','edited','{"kinds": [["compare"], ["rate"]]}');
INSERT INTO "events" VALUES(3,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.208116','edited','{"kinds": [["rate"], ["order"]]}');
INSERT INTO "events" VALUES(4,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.878776','edited','{"kinds": [["order"], ["compare"]]}');
INSERT INTO "events" VALUES(5,'80a4dccb96734ae2968e0b116940b2d0','2030-01-01 00:00:00.000000','started','{"items": 6, "earlier_answers": 0, "skipped": []}');
CREATE TABLE intents (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	marker VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	round INTEGER, 
	quote BIGINT NOT NULL, 
	detail JSON NOT NULL, 
	reference VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (marker), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "intents" VALUES(1,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-e3e8f9826da3445e','batch','closed',1,480000,'{"reward": 200000, "copies": 1}','post-1','2026-12-25 20:32:50.034120');
INSERT INTO "intents" VALUES(2,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-b579865e9fb4dd33','batch','closed',2,480000,'{"reward": 200000, "copies": 1}','post-2','2026-12-25 20:32:50.588040');
INSERT INTO "intents" VALUES(3,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-b83044e96f3a8d92','batch','closed',3,480000,'{"reward": 200000, "copies": 1}','post-3','2026-12-25 20:32:51.063622');
INSERT INTO "intents" VALUES(4,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-a6b2b0b3bda1a4db','batch','closed',4,480000,'{"reward": 200000, "copies": 1}','post-4','2026-12-25 20:32:51.706506');
INSERT INTO "intents" VALUES(5,'677dd5e10f6940c3806629808119be5c','bonus-677dd5e1-5becfb8ea6efc2a7','bonus','closed',NULL,60000,'{"worker": "w69", "submission": "place-1", "amount": 50000, "reason": "Thank you"}',NULL,'2026-12-25 20:32:51.917030');
INSERT INTO "intents" VALUES(6,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-7a25ee60e31e9f58','batch','closed',5,480000,'{"reward": 200000, "copies": 1}','post-5','2026-12-25 20:32:53.006890');
INSERT INTO "intents" VALUES(7,'677dd5e10f6940c3806629808119be5c','batch-677dd5e1-1fd29881063ac45d','batch','live',6,480000,'{"reward": 200000, "copies": 1}','post-6','2026-12-25 20:32:53.506738');
INSERT INTO "intents" VALUES(8,'80a4dccb96734ae2968e0b116940b2d0','batch-80a4dccb-8574a622154f1ee3','batch','live',1,0,'{"reward": 0, "copies": 1}','batch-80a4dccb-8574a622154f1ee3','2030-01-01 00:00:00.000000');
CREATE TABLE items (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	text VARCHAR, 
	url VARCHAR, 
	file VARCHAR, 
	truth DOUBLE, 
	task VARCHAR, 
	gold_only BOOLEAN NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "items" VALUES(1,'677dd5e10f6940c3806629808119be5c','i00','number 0',NULL,NULL,0.0,NULL,0);
INSERT INTO "items" VALUES(2,'677dd5e10f6940c3806629808119be5c','i01','number 1',NULL,NULL,1.0,NULL,0);
INSERT INTO "items" VALUES(3,'677dd5e10f6940c3806629808119be5c','i02','number 2',NULL,NULL,2.0,NULL,0);
INSERT INTO "items" VALUES(4,'677dd5e10f6940c3806629808119be5c','i03','number 3',NULL,NULL,3.0,NULL,0);
INSERT INTO "items" VALUES(5,'677dd5e10f6940c3806629808119be5c','i04','number 4',NULL,NULL,4.0,NULL,0);
INSERT INTO "items" VALUES(6,'677dd5e10f6940c3806629808119be5c','i05','number 5',NULL,NULL,5.0,NULL,0);
INSERT INTO "items" VALUES(7,'677dd5e10f6940c3806629808119be5c','i06','number 6',NULL,NULL,6.0,NULL,0);
INSERT INTO "items" VALUES(8,'677dd5e10f6940c3806629808119be5c','i07','number 7',NULL,NULL,7.0,NULL,0);
INSERT INTO "items" VALUES(9,'677dd5e10f6940c3806629808119be5c','big0','big thing 0',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(10,'677dd5e10f6940c3806629808119be5c','tiny0','tiny thing 0',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(11,'677dd5e10f6940c3806629808119be5c','big1','big thing 1',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(12,'677dd5e10f6940c3806629808119be5c','tiny1','tiny thing 1',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(13,'677dd5e10f6940c3806629808119be5c','big2','big thing 2',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(14,'677dd5e10f6940c3806629808119be5c','tiny2','tiny thing 2',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(15,'677dd5e10f6940c3806629808119be5c','big3','big thing 3',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(16,'677dd5e10f6940c3806629808119be5c','tiny3','tiny thing 3',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(17,'677dd5e10f6940c3806629808119be5c','big4','big thing 4',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(18,'677dd5e10f6940c3806629808119be5c','tiny4','tiny thing 4',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(19,'677dd5e10f6940c3806629808119be5c','big5','big thing 5',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(20,'677dd5e10f6940c3806629808119be5c','tiny5','tiny thing 5',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(21,'677dd5e10f6940c3806629808119be5c','big6','big thing 6',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(22,'677dd5e10f6940c3806629808119be5c','tiny6','tiny thing 6',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(23,'677dd5e10f6940c3806629808119be5c','big7','big thing 7',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(24,'677dd5e10f6940c3806629808119be5c','tiny7','tiny thing 7',NULL,NULL,NULL,NULL,1);
INSERT INTO "items" VALUES(25,'80a4dccb96734ae2968e0b116940b2d0','i00','number 0',NULL,NULL,0.0,NULL,0);
INSERT INTO "items" VALUES(26,'80a4dccb96734ae2968e0b116940b2d0','i01','number 1',NULL,NULL,1.0,NULL,0);
INSERT INTO "items" VALUES(27,'80a4dccb96734ae2968e0b116940b2d0','i02','number 2',NULL,NULL,2.0,NULL,0);
INSERT INTO "items" VALUES(28,'80a4dccb96734ae2968e0b116940b2d0','i03','number 3',NULL,NULL,3.0,NULL,0);
INSERT INTO "items" VALUES(29,'80a4dccb96734ae2968e0b116940b2d0','i04','number 4',NULL,NULL,4.0,NULL,0);
INSERT INTO "items" VALUES(30,'80a4dccb96734ae2968e0b116940b2d0','i05','number 5',NULL,NULL,5.0,NULL,0);
CREATE TABLE ledger (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	reserved BIGINT NOT NULL, 
	spent BIGINT NOT NULL, 
	fees BIGINT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "ledger" VALUES(1,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.033447','reserve','batch-677dd5e1-e3e8f9826da3445e',480000,0,0);
INSERT INTO "ledger" VALUES(2,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.266077','spend','place-1',-240000,240000,40000);
INSERT INTO "ledger" VALUES(3,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.266312','spend','place-2',-240000,240000,40000);
INSERT INTO "ledger" VALUES(4,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.587881','reserve','batch-677dd5e1-b579865e9fb4dd33',480000,0,0);
INSERT INTO "ledger" VALUES(5,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.798009','spend','place-3',-240000,240000,40000);
INSERT INTO "ledger" VALUES(6,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.799641','spend','place-4',-240000,240000,40000);
INSERT INTO "ledger" VALUES(7,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.063440','reserve','batch-677dd5e1-b83044e96f3a8d92',480000,0,0);
INSERT INTO "ledger" VALUES(8,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.414515','spend','place-5',-240000,240000,40000);
INSERT INTO "ledger" VALUES(9,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.415290','spend','place-6',-240000,240000,40000);
INSERT INTO "ledger" VALUES(10,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.706354','reserve','batch-677dd5e1-a6b2b0b3bda1a4db',480000,0,0);
INSERT INTO "ledger" VALUES(11,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.916070','reserve','bonus-677dd5e1-5becfb8ea6efc2a7',60000,0,0);
INSERT INTO "ledger" VALUES(12,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.105351','spend','place-7',-240000,240000,40000);
INSERT INTO "ledger" VALUES(13,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.105535','spend','place-8',-240000,240000,40000);
INSERT INTO "ledger" VALUES(14,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.128911','spend','bonus-677dd5e1-5becfb8ea6efc2a7',-60000,60000,10000);
INSERT INTO "ledger" VALUES(15,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:53.006716','reserve','batch-677dd5e1-7a25ee60e31e9f58',480000,0,0);
INSERT INTO "ledger" VALUES(16,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:53.208266','spend','place-9',-240000,240000,40000);
INSERT INTO "ledger" VALUES(17,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:53.208688','spend','place-10',-240000,240000,40000);
INSERT INTO "ledger" VALUES(18,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:53.506546','reserve','batch-677dd5e1-1fd29881063ac45d',480000,0,0);
CREATE TABLE notes (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (campaign, "key"), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "notes" VALUES(1,'677dd5e10f6940c3806629808119be5c','waiting for','');
INSERT INTO "notes" VALUES(2,'677dd5e10f6940c3806629808119be5c','barred workers','["w181"]');
INSERT INTO "notes" VALUES(3,'80a4dccb96734ae2968e0b116940b2d0','waiting for','');
CREATE TABLE qualifications (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	score DOUBLE NOT NULL, 
	passed BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (campaign, worker), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "qualifications" VALUES(1,'677dd5e10f6940c3806629808119be5c','w69',0.8,1,'2026-12-25 20:32:50.155370');
INSERT INTO "qualifications" VALUES(2,'677dd5e10f6940c3806629808119be5c','w181',0.8,1,'2026-12-25 20:32:50.155872');
INSERT INTO "qualifications" VALUES(3,'677dd5e10f6940c3806629808119be5c','w170',1.0,1,'2026-12-25 20:32:50.727232');
INSERT INTO "qualifications" VALUES(4,'677dd5e10f6940c3806629808119be5c','w240',1.0,1,'2026-12-25 20:32:50.727831');
INSERT INTO "qualifications" VALUES(5,'677dd5e10f6940c3806629808119be5c','w290',0.8,1,'2026-12-25 20:32:51.343897');
INSERT INTO "qualifications" VALUES(6,'677dd5e10f6940c3806629808119be5c','w166',1.0,1,'2026-12-25 20:32:51.344848');
INSERT INTO "qualifications" VALUES(7,'677dd5e10f6940c3806629808119be5c','w217',1.0,1,'2026-12-25 20:32:51.991051');
INSERT INTO "qualifications" VALUES(8,'677dd5e10f6940c3806629808119be5c','w243',1.0,1,'2026-12-25 20:32:51.991637');
INSERT INTO "qualifications" VALUES(9,'677dd5e10f6940c3806629808119be5c','w96',1.0,1,'2026-12-25 20:32:53.121872');
INSERT INTO "qualifications" VALUES(10,'677dd5e10f6940c3806629808119be5c','w266',1.0,1,'2026-12-25 20:32:53.122001');
CREATE TABLE questions (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	round INTEGER, 
	page VARCHAR, 
	marker VARCHAR, 
	kind VARCHAR NOT NULL, 
	shown JSON NOT NULL, 
	task VARCHAR, 
	gold BOOLEAN NOT NULL, 
	exhausted BOOLEAN NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (id), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "questions" VALUES(1,'677dd5e10f6940c3806629808119be5c','16598e8c9e319850',NULL,NULL,NULL,'compare','["big0", "tiny0"]',NULL,1,0);
INSERT INTO "questions" VALUES(2,'677dd5e10f6940c3806629808119be5c','6f448231b5b26269',NULL,NULL,NULL,'compare','["tiny1", "big1"]',NULL,1,0);
INSERT INTO "questions" VALUES(3,'677dd5e10f6940c3806629808119be5c','5505414f184b0ae1',NULL,NULL,NULL,'compare','["big2", "tiny2"]',NULL,1,0);
INSERT INTO "questions" VALUES(4,'677dd5e10f6940c3806629808119be5c','41fe35b6319c28a1',NULL,NULL,NULL,'compare','["tiny3", "big3"]',NULL,1,0);
INSERT INTO "questions" VALUES(5,'677dd5e10f6940c3806629808119be5c','5273ba29d0ea43bb',NULL,NULL,NULL,'compare','["big4", "tiny4"]',NULL,1,0);
INSERT INTO "questions" VALUES(6,'677dd5e10f6940c3806629808119be5c','26a547d4b06f7c8d',NULL,NULL,NULL,'compare','["tiny5", "big5"]',NULL,1,0);
INSERT INTO "questions" VALUES(7,'677dd5e10f6940c3806629808119be5c','3e6f290efa2c51fb',NULL,NULL,NULL,'compare','["tiny6", "big6"]',NULL,1,0);
INSERT INTO "questions" VALUES(8,'677dd5e10f6940c3806629808119be5c','fa9c7f88014a5cf2',NULL,NULL,NULL,'compare','["big7", "tiny7"]',NULL,1,0);
INSERT INTO "questions" VALUES(9,'677dd5e10f6940c3806629808119be5c','45a330dac8fd0d0d',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i05", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(10,'677dd5e10f6940c3806629808119be5c','c7db8b742cb57a7e',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i00", "i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(11,'677dd5e10f6940c3806629808119be5c','72ed9ff481d8dd04',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i07", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(12,'677dd5e10f6940c3806629808119be5c','2aa9d713d12c81cb',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i04", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(13,'677dd5e10f6940c3806629808119be5c','de103776dac4c1f2',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i02", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(14,'677dd5e10f6940c3806629808119be5c','781591194a6521a4',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i03", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(15,'677dd5e10f6940c3806629808119be5c','6741156d4ccfd3bf',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i07", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(16,'677dd5e10f6940c3806629808119be5c','756d252ffd073fe5',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i03", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(17,'677dd5e10f6940c3806629808119be5c','e4016381b499e5f9',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["tiny7", "big7"]',NULL,1,0);
INSERT INTO "questions" VALUES(18,'677dd5e10f6940c3806629808119be5c','1fd7941f3842ccde',1,'b126f5f5e312d5bc','batch-677dd5e1-e3e8f9826da3445e','compare','["i04", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(19,'677dd5e10f6940c3806629808119be5c','fbe4687181914492',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i02", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(20,'677dd5e10f6940c3806629808119be5c','46c155f25ca98444',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i01", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(21,'677dd5e10f6940c3806629808119be5c','177f9c40c42fcad4',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i02", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(22,'677dd5e10f6940c3806629808119be5c','a1dc031365e4b580',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i00", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(23,'677dd5e10f6940c3806629808119be5c','5cbddd234afde36d',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i06", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(24,'677dd5e10f6940c3806629808119be5c','7145dae824706f94',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i07", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(25,'677dd5e10f6940c3806629808119be5c','9bfd9705773ea1ae',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["big5", "tiny5"]',NULL,1,0);
INSERT INTO "questions" VALUES(26,'677dd5e10f6940c3806629808119be5c','5c51a115d2ba7f93',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(27,'677dd5e10f6940c3806629808119be5c','3f3fdc79674e0215',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i01", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(28,'677dd5e10f6940c3806629808119be5c','898aeb6682b50618',1,'a4145e81d93ac1e4','batch-677dd5e1-e3e8f9826da3445e','compare','["i05", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(29,'677dd5e10f6940c3806629808119be5c','2822711bfde64e1b',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["big7", "tiny7"]',NULL,1,0);
INSERT INTO "questions" VALUES(30,'677dd5e10f6940c3806629808119be5c','a790b59adec0a82f',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i04", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(31,'677dd5e10f6940c3806629808119be5c','8dad7d0e0e5da7da',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i04", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(32,'677dd5e10f6940c3806629808119be5c','845234b90b077e95',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i05", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(33,'677dd5e10f6940c3806629808119be5c','e8cff9ac41fcafdb',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i07", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(34,'677dd5e10f6940c3806629808119be5c','9839f3ca49b8f7e8',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(35,'677dd5e10f6940c3806629808119be5c','16b374825a086b24',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i07", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(36,'677dd5e10f6940c3806629808119be5c','bc4a07083141d7d5',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i05", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(37,'677dd5e10f6940c3806629808119be5c','f867a254c4eb3f44',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i05", "i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(38,'677dd5e10f6940c3806629808119be5c','2ebfea1f0f5f8215',2,'3c5ed138289c4d9e','batch-677dd5e1-b579865e9fb4dd33','compare','["i07", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(39,'677dd5e10f6940c3806629808119be5c','d1e5e21a53e08c74',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i06", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(40,'677dd5e10f6940c3806629808119be5c','a8a3544649ebffb6',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i05", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(41,'677dd5e10f6940c3806629808119be5c','229f26dfaff3efc6',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i03", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(42,'677dd5e10f6940c3806629808119be5c','a141b1971dd1f22b',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i02", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(43,'677dd5e10f6940c3806629808119be5c','446e66936c47bd65',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i07", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(44,'677dd5e10f6940c3806629808119be5c','ba8867e76c1be310',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i06", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(45,'677dd5e10f6940c3806629808119be5c','be1361311c5210fd',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i02", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(46,'677dd5e10f6940c3806629808119be5c','e6542ee46fdd1bfb',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i04", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(47,'677dd5e10f6940c3806629808119be5c','161875e492a2f6f7',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["big6", "tiny6"]',NULL,1,0);
INSERT INTO "questions" VALUES(48,'677dd5e10f6940c3806629808119be5c','97fa6389ae2530fc',2,'440af3ae1fbd93ab','batch-677dd5e1-b579865e9fb4dd33','compare','["i03", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(49,'677dd5e10f6940c3806629808119be5c','6ad516a891074bfc',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(50,'677dd5e10f6940c3806629808119be5c','ca2695a52e9723b5',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(51,'677dd5e10f6940c3806629808119be5c','4236bda77c488cec',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(52,'677dd5e10f6940c3806629808119be5c','c894265306f08eb8',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','compare','["big7", "tiny7"]',NULL,1,0);
INSERT INTO "questions" VALUES(53,'677dd5e10f6940c3806629808119be5c','a1b87c96292c411c',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(54,'677dd5e10f6940c3806629808119be5c','f53dfd1961e6acb8',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(55,'677dd5e10f6940c3806629808119be5c','d8db7551c01df7c1',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(56,'677dd5e10f6940c3806629808119be5c','265f887c941665f2',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(57,'677dd5e10f6940c3806629808119be5c','6f978f275fb9777a',3,'f637d2eafaaf8390','batch-677dd5e1-b83044e96f3a8d92','rate','["i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(58,'677dd5e10f6940c3806629808119be5c','abe52b9a34dc28af',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(59,'677dd5e10f6940c3806629808119be5c','32cae64ae82cf3b4',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(60,'677dd5e10f6940c3806629808119be5c','1d1177f6e13501bc',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','compare','["tiny7", "big7"]',NULL,1,0);
INSERT INTO "questions" VALUES(61,'677dd5e10f6940c3806629808119be5c','fb55444dee07a203',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(62,'677dd5e10f6940c3806629808119be5c','cc6d7f94e8c77d79',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(63,'677dd5e10f6940c3806629808119be5c','ab18d9eae49cabee',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(64,'677dd5e10f6940c3806629808119be5c','015781e918069c0d',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(65,'677dd5e10f6940c3806629808119be5c','ebad42b6890bee9f',3,'3e3420fd4435dab3','batch-677dd5e1-b83044e96f3a8d92','rate','["i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(66,'677dd5e10f6940c3806629808119be5c','fd8913050e00a5b3',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i07", "i02", "i06", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(67,'677dd5e10f6940c3806629808119be5c','b3936876ce6153b7',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','compare','["tiny7", "big7"]',NULL,1,0);
INSERT INTO "questions" VALUES(68,'677dd5e10f6940c3806629808119be5c','df8b9dc17b2a2959',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i03", "i05", "i06", "i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(69,'677dd5e10f6940c3806629808119be5c','8c2b9e499d95b5b7',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i06", "i04", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(70,'677dd5e10f6940c3806629808119be5c','4a617557d1e3b4d1',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i01", "i06", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(71,'677dd5e10f6940c3806629808119be5c','313b73b81aa7f519',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i06", "i01", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(72,'677dd5e10f6940c3806629808119be5c','ca8b5415180cef36',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i07", "i03", "i05", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(73,'677dd5e10f6940c3806629808119be5c','22bb88bbe40ca1b4',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i04", "i05", "i02", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(74,'677dd5e10f6940c3806629808119be5c','d67d564a06da5cc2',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i00", "i05", "i02", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(75,'677dd5e10f6940c3806629808119be5c','b22fa7e72536a81d',4,'7e907e179ba8c42a','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i03", "i06", "i05", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(76,'677dd5e10f6940c3806629808119be5c','b8bd03deb2a4624b',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i04", "i05", "i06", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(77,'677dd5e10f6940c3806629808119be5c','89f0ed04b6c80976',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i06", "i03", "i05", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(78,'677dd5e10f6940c3806629808119be5c','482778d0012e3f6f',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i02", "i06", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(79,'677dd5e10f6940c3806629808119be5c','beb72650b2db25a1',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','compare','["tiny6", "big6"]',NULL,1,0);
INSERT INTO "questions" VALUES(80,'677dd5e10f6940c3806629808119be5c','3f11d10efb796808',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i07", "i01", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(81,'677dd5e10f6940c3806629808119be5c','4bf36318f0b5b6c8',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i06", "i04", "i07", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(82,'677dd5e10f6940c3806629808119be5c','843c4576f8c62bde',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i03", "i04", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(83,'677dd5e10f6940c3806629808119be5c','bdde1d59daab242a',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i01", "i03", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(84,'677dd5e10f6940c3806629808119be5c','450e03c2ecd87d13',4,'c168a52aa826d884','batch-677dd5e1-a6b2b0b3bda1a4db','order','["i05", "i03", "i02", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(85,'677dd5e10f6940c3806629808119be5c','05df7f621c6d8f93',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(86,'677dd5e10f6940c3806629808119be5c','13e1d36ea814d75d',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(87,'677dd5e10f6940c3806629808119be5c','c25b9e9382b348c8',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["tiny5", "big5"]',NULL,1,0);
INSERT INTO "questions" VALUES(88,'677dd5e10f6940c3806629808119be5c','cb300e902c650421',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["i07", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(89,'677dd5e10f6940c3806629808119be5c','0de6feae2575754f',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(90,'677dd5e10f6940c3806629808119be5c','70263d2860f0518b',5,'0766f6b145a53d63','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(91,'677dd5e10f6940c3806629808119be5c','1a2e2acdca4317f0',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["i06", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(92,'677dd5e10f6940c3806629808119be5c','a7929be383340284',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["tiny5", "big5"]',NULL,1,0);
INSERT INTO "questions" VALUES(93,'677dd5e10f6940c3806629808119be5c','d1aab120f360fc9b',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(94,'677dd5e10f6940c3806629808119be5c','3bebf550be167bb1',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["i05", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(95,'677dd5e10f6940c3806629808119be5c','19f8f36c0ee495a0',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["i07", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(96,'677dd5e10f6940c3806629808119be5c','4221e58aed486205',5,'c16a7464f393a6f3','batch-677dd5e1-7a25ee60e31e9f58','compare','["i06", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(97,'677dd5e10f6940c3806629808119be5c','e6b3acf20be27356',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["i06", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(98,'677dd5e10f6940c3806629808119be5c','c536080359911104',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["i06", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(99,'677dd5e10f6940c3806629808119be5c','42123afccf7567c1',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["i03", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(100,'677dd5e10f6940c3806629808119be5c','6c7fecd5bace7a17',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["i05", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(101,'677dd5e10f6940c3806629808119be5c','fd81160c63f40749',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["tiny7", "big7"]',NULL,1,0);
INSERT INTO "questions" VALUES(102,'677dd5e10f6940c3806629808119be5c','a8db27737026cab8',6,'546fa92817c294e4','batch-677dd5e1-1fd29881063ac45d','compare','["i05", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(103,'677dd5e10f6940c3806629808119be5c','ddab589fe6cdd8e3',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["i04", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(104,'677dd5e10f6940c3806629808119be5c','a8a16383c8d86082',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["i07", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(105,'677dd5e10f6940c3806629808119be5c','953f15fe53402856',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(106,'677dd5e10f6940c3806629808119be5c','5ba7a1a5b9c07ec2',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["i05", "i06"]',NULL,0,0);
INSERT INTO "questions" VALUES(107,'677dd5e10f6940c3806629808119be5c','0269dfa6b2ff0af0',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["i05", "i07"]',NULL,0,0);
INSERT INTO "questions" VALUES(108,'677dd5e10f6940c3806629808119be5c','49821946fa1744a2',6,'a1939978a17f273b','batch-677dd5e1-1fd29881063ac45d','compare','["tiny5", "big5"]',NULL,1,0);
INSERT INTO "questions" VALUES(109,'80a4dccb96734ae2968e0b116940b2d0','d0fdd431aed9279e',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i04", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(110,'80a4dccb96734ae2968e0b116940b2d0','84ed87b6fba9be8e',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i00", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(111,'80a4dccb96734ae2968e0b116940b2d0','69580b80b1e0230b',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i03", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(112,'80a4dccb96734ae2968e0b116940b2d0','ab2e5086483f1e61',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i00", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(113,'80a4dccb96734ae2968e0b116940b2d0','a7903c8648909240',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i04", "i02"]',NULL,0,0);
INSERT INTO "questions" VALUES(114,'80a4dccb96734ae2968e0b116940b2d0','847d4f3ae8b84af1',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i05", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(115,'80a4dccb96734ae2968e0b116940b2d0','081c3c1e9f243132',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(116,'80a4dccb96734ae2968e0b116940b2d0','698ebe225ad0819d',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i05", "i00"]',NULL,0,0);
INSERT INTO "questions" VALUES(117,'80a4dccb96734ae2968e0b116940b2d0','638965c92eeaaebd',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i02", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(118,'80a4dccb96734ae2968e0b116940b2d0','ba214252530dfbfe',1,'943ca5073f8dcc22','batch-80a4dccb-8574a622154f1ee3','compare','["i02", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(119,'80a4dccb96734ae2968e0b116940b2d0','9244756afa89f735',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i02", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(120,'80a4dccb96734ae2968e0b116940b2d0','4ac8a3fea37b7405',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i02", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(121,'80a4dccb96734ae2968e0b116940b2d0','d7506bd6a5d0f880',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i00", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(122,'80a4dccb96734ae2968e0b116940b2d0','1c0d58389ded829d',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i00", "i05"]',NULL,0,0);
INSERT INTO "questions" VALUES(123,'80a4dccb96734ae2968e0b116940b2d0','df4e727873f986ca',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i03", "i04"]',NULL,0,0);
INSERT INTO "questions" VALUES(124,'80a4dccb96734ae2968e0b116940b2d0','350ca0e101d03c78',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i00", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(125,'80a4dccb96734ae2968e0b116940b2d0','c39eca8461d7c04f',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i03", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(126,'80a4dccb96734ae2968e0b116940b2d0','0afb412151cc3d31',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i05", "i03"]',NULL,0,0);
INSERT INTO "questions" VALUES(127,'80a4dccb96734ae2968e0b116940b2d0','e192b9ce9a7a83cb',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i04", "i01"]',NULL,0,0);
INSERT INTO "questions" VALUES(128,'80a4dccb96734ae2968e0b116940b2d0','4c8c21db8951226f',1,'24516f2d357a62bc','batch-80a4dccb-8574a622154f1ee3','compare','["i02", "i00"]',NULL,0,0);
CREATE TABLE results (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	round INTEGER NOT NULL, 
	basis VARCHAR NOT NULL, 
	summary JSON NOT NULL, 
	snapshot VARCHAR NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "results" VALUES(1,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.447169',1,'20/0','{"workers": {"w181": {"answers": 10, "reliability": 0.847993, "side_bias": -0.027412, "flagged": false}, "w69": {"answers": 10, "reliability": 0.91251, "side_bias": -0.001777, "flagged": false}}, "top": ["i07", "i05"], "table": [{"item": "i07", "rank": 1, "score": 1.237219, "p_top": 0.857694, "rank_low": 1, "rank_high": 4, "answers": 4, "unseen": false, "undecided": true}, {"item": "i05", "rank": 2, "score": 0.652743, "p_top": 0.479041, "rank_low": 1, "rank_high": 5, "answers": 5, "unseen": false, "undecided": true}, {"item": "i06", "rank": 3, "score": 0.529631, "p_top": 0.391937, "rank_low": 1, "rank_high": 6, "answers": 4, "unseen": false, "undecided": true}, {"item": "i04", "rank": 4, "score": 0.084443, "p_top": 0.130653, "rank_low": 2, "rank_high": 7, "answers": 4, "unseen": false, "undecided": true}, {"item": "i03", "rank": 5, "score": 0.004724, "p_top": 0.105805, "rank_low": 2, "rank_high": 7, "answers": 5, "unseen": false, "undecided": true}, {"item": "i02", "rank": 6, "score": -0.585485, "p_top": 0.021857, "rank_low": 3, "rank_high": 8, "answers": 4, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -0.66044, "p_top": 0.011263, "rank_low": 4, "rank_high": 8, "answers": 5, "unseen": false, "undecided": false}, {"item": "i00", "rank": 8, "score": -1.240144, "p_top": 0.00175, "rank_low": 6, "rank_high": 8, "answers": 5, "unseen": false, "undecided": false}], "undecided": ["i07", "i05", "i06", "i04", "i03"], "expected_recall": 0.6683677644, "true_recall": 0.5, "warnings": [], "answers": 18, "spent": 480000}','snapshots/paid-677dd5e1/round-001');
INSERT INTO "results" VALUES(2,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:50.916291',2,'40/1','{"workers": {"w240": {"answers": 10, "reliability": 0.857993, "side_bias": -0.01891, "flagged": false}, "w170": {"answers": 10, "reliability": 0.876487, "side_bias": 0.076318, "flagged": false}, "w181": {"answers": 10, "reliability": 0.857349, "side_bias": -0.032426, "flagged": false}, "w69": {"answers": 10, "reliability": 0.933443, "side_bias": -0.001205, "flagged": false}}, "top": ["i07", "i06"], "table": [{"item": "i07", "rank": 1, "score": 1.510604, "p_top": 0.988136, "rank_low": 1, "rank_high": 2, "answers": 10, "unseen": false, "undecided": false}, {"item": "i06", "rank": 2, "score": 0.649191, "p_top": 0.515812, "rank_low": 1, "rank_high": 5, "answers": 11, "unseen": false, "undecided": true}, {"item": "i05", "rank": 3, "score": 0.50368, "p_top": 0.323806, "rank_low": 2, "rank_high": 5, "answers": 12, "unseen": false, "undecided": true}, {"item": "i04", "rank": 4, "score": 0.259345, "p_top": 0.144596, "rank_low": 2, "rank_high": 6, "answers": 10, "unseen": false, "undecided": true}, {"item": "i03", "rank": 5, "score": -0.321362, "p_top": 0.00736, "rank_low": 4, "rank_high": 7, "answers": 10, "unseen": false, "undecided": false}, {"item": "i02", "rank": 6, "score": -0.498198, "p_top": 0.009167, "rank_low": 4, "rank_high": 8, "answers": 7, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -0.757538, "p_top": 0.010621, "rank_low": 4, "rank_high": 8, "answers": 7, "unseen": false, "undecided": false}, {"item": "i00", "rank": 8, "score": -1.331582, "p_top": 0.000502, "rank_low": 6, "rank_high": 8, "answers": 5, "unseen": false, "undecided": false}], "undecided": ["i06", "i05", "i04"], "expected_recall": 0.75197377605, "true_recall": 1.0, "warnings": [], "answers": 36, "spent": 960000}','snapshots/paid-677dd5e1/round-002');
INSERT INTO "results" VALUES(3,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:51.606417',3,'57/2','{"workers": {"w240": {"answers": 10, "reliability": 0.874742, "side_bias": -0.021985, "flagged": false}, "w170": {"answers": 10, "reliability": 0.858658, "side_bias": 0.096482, "flagged": false}, "w181": {"answers": 10, "reliability": 0.889583, "side_bias": -0.020887, "flagged": false}, "w69": {"answers": 10, "reliability": 0.944789, "side_bias": -0.000544, "flagged": false}, "w290": {"answers": 9, "reliability": 0.937089, "side_bias": 0.002644, "flagged": false}, "w166": {"answers": 8, "reliability": 0.931965, "side_bias": -0.002677, "flagged": false}}, "top": ["i07", "i06"], "table": [{"item": "i07", "rank": 1, "score": 1.575035, "p_top": 0.998706, "rank_low": 1, "rank_high": 2, "answers": 12, "unseen": false, "undecided": false}, {"item": "i06", "rank": 2, "score": 1.106169, "p_top": 0.990709, "rank_low": 1, "rank_high": 2, "answers": 13, "unseen": false, "undecided": false}, {"item": "i05", "rank": 3, "score": 0.560946, "p_top": 0.010126, "rank_low": 3, "rank_high": 3, "answers": 14, "unseen": false, "undecided": false}, {"item": "i04", "rank": 4, "score": 0.174042, "p_top": 0.000388, "rank_low": 4, "rank_high": 4, "answers": 12, "unseen": false, "undecided": false}, {"item": "i03", "rank": 5, "score": -0.214451, "p_top": 8e-06, "rank_low": 5, "rank_high": 5, "answers": 12, "unseen": false, "undecided": false}, {"item": "i02", "rank": 6, "score": -0.748428, "p_top": 3.2e-05, "rank_low": 5, "rank_high": 7, "answers": 9, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -1.027207, "p_top": 1.7e-05, "rank_low": 6, "rank_high": 8, "answers": 9, "unseen": false, "undecided": false}, {"item": "i00", "rank": 8, "score": -1.43905, "p_top": 1.4e-05, "rank_low": 7, "rank_high": 8, "answers": 6, "unseen": false, "undecided": false}], "undecided": [], "expected_recall": 0.99470746375, "true_recall": 1.0, "warnings": [], "answers": 51, "spent": 1440000}','snapshots/paid-677dd5e1/round-003');
INSERT INTO "results" VALUES(4,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.464324',4,'76/3','{"workers": {"w240": {"answers": 10, "reliability": 0.876846, "side_bias": -0.022282, "flagged": false}, "w170": {"answers": 10, "reliability": 0.866381, "side_bias": 0.08662, "flagged": false}, "w181": {"answers": 10, "reliability": 0.892773, "side_bias": -0.021377, "flagged": false}, "w217": {"answers": 10, "reliability": 0.96402, "side_bias": -0.000818, "flagged": false}, "w69": {"answers": 10, "reliability": 0.946145, "side_bias": -0.000228, "flagged": false}, "w290": {"answers": 9, "reliability": 0.939085, "side_bias": 0.002236, "flagged": false}, "w243": {"answers": 9, "reliability": 0.906854, "side_bias": -0.003053, "flagged": false}, "w166": {"answers": 8, "reliability": 0.934345, "side_bias": -0.002683, "flagged": false}}, "top": ["i07", "i06"], "table": [{"item": "i07", "rank": 1, "score": 1.582589, "p_top": 0.999263, "rank_low": 1, "rank_high": 2, "answers": 19, "unseen": false, "undecided": false}, {"item": "i06", "rank": 2, "score": 1.120801, "p_top": 0.993126, "rank_low": 1, "rank_high": 2, "answers": 29, "unseen": false, "undecided": false}, {"item": "i05", "rank": 3, "score": 0.559797, "p_top": 0.00736, "rank_low": 3, "rank_high": 3, "answers": 31, "unseen": false, "undecided": false}, {"item": "i04", "rank": 4, "score": 0.179678, "p_top": 0.000215, "rank_low": 4, "rank_high": 4, "answers": 20, "unseen": false, "undecided": false}, {"item": "i03", "rank": 5, "score": -0.234242, "p_top": 6e-06, "rank_low": 5, "rank_high": 5, "answers": 19, "unseen": false, "undecided": false}, {"item": "i02", "rank": 6, "score": -0.765474, "p_top": 1.6e-05, "rank_low": 5, "rank_high": 7, "answers": 15, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -1.037891, "p_top": 8e-06, "rank_low": 6, "rank_high": 8, "answers": 13, "unseen": false, "undecided": false}, {"item": "i00", "rank": 8, "score": -1.376804, "p_top": 8e-06, "rank_low": 6, "rank_high": 8, "answers": 9, "unseen": false, "undecided": false}], "undecided": [], "expected_recall": 0.99619438945, "true_recall": 1.0, "warnings": [], "answers": 68, "spent": 1980000}','snapshots/paid-677dd5e1/round-004');
INSERT INTO "results" VALUES(5,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:52.879743',4,'76/5','{"workers": {"w240": {"answers": 10, "reliability": 0.875393, "side_bias": -0.021322, "flagged": false}, "w170": {"answers": 10, "reliability": 0.861827, "side_bias": 0.094173, "flagged": false}, "w217": {"answers": 10, "reliability": 0.975776, "side_bias": -0.000251, "flagged": false}, "w243": {"answers": 9, "reliability": 0.897141, "side_bias": -0.002339, "flagged": false}, "w290": {"answers": 8, "reliability": 0.934948, "side_bias": 0.00353, "flagged": false}, "w166": {"answers": 8, "reliability": 0.935204, "side_bias": -0.001976, "flagged": false}, "w69": {"answers": 8, "reliability": 0.940265, "side_bias": 0.000295, "flagged": false}}, "top": ["i07", "i06"], "table": [{"item": "i07", "rank": 1, "score": 1.434285, "p_top": 0.998732, "rank_low": 1, "rank_high": 2, "answers": 17, "unseen": false, "undecided": false}, {"item": "i06", "rank": 2, "score": 1.054319, "p_top": 0.992895, "rank_low": 1, "rank_high": 2, "answers": 27, "unseen": false, "undecided": false}, {"item": "i05", "rank": 3, "score": 0.429241, "p_top": 0.008124, "rank_low": 3, "rank_high": 3, "answers": 29, "unseen": false, "undecided": false}, {"item": "i04", "rank": 4, "score": 0.014764, "p_top": 0.000239, "rank_low": 4, "rank_high": 4, "answers": 19, "unseen": false, "undecided": false}, {"item": "i03", "rank": 5, "score": -0.436013, "p_top": 5e-06, "rank_low": 5, "rank_high": 5, "answers": 15, "unseen": false, "undecided": false}, {"item": "i02", "rank": 6, "score": -1.070263, "p_top": 3e-06, "rank_low": 6, "rank_high": 7, "answers": 12, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -1.42008, "p_top": 2e-06, "rank_low": 6, "rank_high": 7, "answers": 10, "unseen": false, "undecided": false}], "undecided": [], "expected_recall": 0.99581359985, "true_recall": 1.0, "warnings": [], "answers": 68, "spent": 1980000}','snapshots/paid-677dd5e1/round-004.1');
INSERT INTO "results" VALUES(6,'677dd5e10f6940c3806629808119be5c','2026-12-25 20:32:53.340255',5,'88/5','{"workers": {"w240": {"answers": 10, "reliability": 0.876818, "side_bias": -0.020339, "flagged": false}, "w170": {"answers": 10, "reliability": 0.859181, "side_bias": 0.100607, "flagged": false}, "w217": {"answers": 10, "reliability": 0.977301, "side_bias": -9.6e-05, "flagged": false}, "w243": {"answers": 9, "reliability": 0.885709, "side_bias": -0.00149, "flagged": false}, "w290": {"answers": 8, "reliability": 0.935845, "side_bias": 0.004106, "flagged": false}, "w166": {"answers": 8, "reliability": 0.936145, "side_bias": -0.001289, "flagged": false}, "w69": {"answers": 8, "reliability": 0.941285, "side_bias": 0.000892, "flagged": false}, "w96": {"answers": 6, "reliability": 0.927638, "side_bias": 0.002147, "flagged": false}, "w266": {"answers": 6, "reliability": 0.887152, "side_bias": 0.03725, "flagged": false}}, "top": ["i07", "i06"], "table": [{"item": "i07", "rank": 1, "score": 1.396881, "p_top": 0.999244, "rank_low": 1, "rank_high": 2, "answers": 21, "unseen": false, "undecided": false}, {"item": "i06", "rank": 2, "score": 1.125657, "p_top": 0.995975, "rank_low": 1, "rank_high": 2, "answers": 31, "unseen": false, "undecided": false}, {"item": "i05", "rank": 3, "score": 0.459508, "p_top": 0.004669, "rank_low": 3, "rank_high": 3, "answers": 37, "unseen": false, "undecided": false}, {"item": "i04", "rank": 4, "score": -0.005023, "p_top": 9.6e-05, "rank_low": 4, "rank_high": 4, "answers": 21, "unseen": false, "undecided": false}, {"item": "i03", "rank": 5, "score": -0.454493, "p_top": 7e-06, "rank_low": 5, "rank_high": 5, "answers": 17, "unseen": false, "undecided": false}, {"item": "i02", "rank": 6, "score": -1.081263, "p_top": 5e-06, "rank_low": 6, "rank_high": 7, "answers": 12, "unseen": false, "undecided": false}, {"item": "i01", "rank": 7, "score": -1.434986, "p_top": 3e-06, "rank_low": 6, "rank_high": 7, "answers": 10, "unseen": false, "undecided": false}], "undecided": [], "expected_recall": 0.9976095966, "true_recall": 1.0, "warnings": [], "answers": 78, "spent": 2460000}','snapshots/paid-677dd5e1/round-005');
CREATE TABLE rounds (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	copies INTEGER NOT NULL, 
	opened_at DATETIME NOT NULL, 
	closed_at DATETIME, 
	outcome VARCHAR, 
	PRIMARY KEY (seq), 
	UNIQUE (campaign, number), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "rounds" VALUES(1,'677dd5e10f6940c3806629808119be5c',1,1,'2026-12-25 20:32:50.012157','2026-12-25 20:32:50.291342','answered');
INSERT INTO "rounds" VALUES(2,'677dd5e10f6940c3806629808119be5c',2,1,'2026-12-25 20:32:50.566448','2026-12-25 20:32:50.811380','answered');
INSERT INTO "rounds" VALUES(3,'677dd5e10f6940c3806629808119be5c',3,1,'2026-12-25 20:32:51.045039','2026-12-25 20:32:51.441379','answered');
INSERT INTO "rounds" VALUES(4,'677dd5e10f6940c3806629808119be5c',4,1,'2026-12-25 20:32:51.689179','2026-12-25 20:32:52.146186','answered');
INSERT INTO "rounds" VALUES(5,'677dd5e10f6940c3806629808119be5c',5,1,'2026-12-25 20:32:52.991385','2026-12-25 20:32:53.220016','answered');
INSERT INTO "rounds" VALUES(6,'677dd5e10f6940c3806629808119be5c',6,1,'2026-12-25 20:32:53.488150',NULL,NULL);
INSERT INTO "rounds" VALUES(7,'80a4dccb96734ae2968e0b116940b2d0',1,1,'2030-01-01 00:00:00.000000',NULL,NULL);
CREATE TABLE site_batches (
	campaign VARCHAR NOT NULL, 
	marker VARCHAR NOT NULL, 
	tick BIGINT NOT NULL, 
	PRIMARY KEY (campaign, marker)
);
INSERT INTO "site_batches" VALUES('80a4dccb96734ae2968e0b116940b2d0','batch-80a4dccb-8574a622154f1ee3',5);
CREATE TABLE site_briefs (
	campaign VARCHAR NOT NULL, 
	brief VARCHAR NOT NULL, 
	PRIMARY KEY (campaign)
);
INSERT INTO "site_briefs" VALUES('80a4dccb96734ae2968e0b116940b2d0','{"name":"panel","uuid":"80a4dccb96734ae2968e0b116940b2d0","question":"Which is larger?","prompts":{"compare":"Which is larger?"},"items":[{"id":"i00","text":"number 0","url":null,"file":null,"truth":0.0,"task":null},{"id":"i01","text":"number 1","url":null,"file":null,"truth":1.0,"task":null},{"id":"i02","text":"number 2","url":null,"file":null,"truth":2.0,"task":null},{"id":"i03","text":"number 3","url":null,"file":null,"truth":3.0,"task":null},{"id":"i04","text":"number 4","url":null,"file":null,"truth":4.0,"task":null},{"id":"i05","text":"number 5","url":null,"file":null,"truth":5.0,"task":null}],"reward":0,"currency":"USD","instructions":"","consent":"","questions_per_page":10,"seconds_per_question":6.0,"copies":1,"rating_scale":5,"order_size":4,"allow_ties":false,"lifetime_seconds":86400,"gold":[],"gold_per_page":0,"test":[],"pass_mark":0.8,"seed":0}');
CREATE TABLE site_judged (
	campaign VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	PRIMARY KEY (campaign, worker, "key")
);
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','7063ed64dd7f29b2d1519da3f4dd91b8');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','b0a6203486e910e7a06ef20377ac558a');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','5272fd43f33dbf898794f05bec1d9038');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','adb589c772853ebfd9e3d52e743e4413');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','cb1f1b0e1529f947ad100e78aa4a1428');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','525152aa08d34e82e955dc0c22bfa4ee');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','3cc5258effa0f831ab0ccaad33fca83d');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','7923542c9d5e6783f3cbd4d01a5c80db');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','b7e89343edad916d8c0c0fddecb3fd0b');
INSERT INTO "site_judged" VALUES('80a4dccb96734ae2968e0b116940b2d0','one','fb29e1cf4545518a1221164ec5742ee1');
CREATE TABLE site_pages (
	campaign VARCHAR NOT NULL, 
	id BIGINT NOT NULL, 
	visit VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	is_test BOOLEAN NOT NULL, 
	slots JSON NOT NULL, 
	leased_at DATETIME NOT NULL, 
	held_until DATETIME, 
	sent_tick BIGINT, 
	sent_at DATETIME, 
	seconds DOUBLE, 
	responses JSON, 
	earned BIGINT, 
	in_time BOOLEAN, 
	PRIMARY KEY (campaign, id)
);
INSERT INTO "site_pages" VALUES('80a4dccb96734ae2968e0b116940b2d0',8,'invitation one','one',0,'[{"id": "d0fdd431aed9279e", "key": "adb589c772853ebfd9e3d52e743e4413", "kind": "compare", "items": ["i04", "i05"]}, {"id": "84ed87b6fba9be8e", "key": "cb1f1b0e1529f947ad100e78aa4a1428", "kind": "compare", "items": ["i00", "i04"]}, {"id": "69580b80b1e0230b", "key": "525152aa08d34e82e955dc0c22bfa4ee", "kind": "compare", "items": ["i03", "i04"]}, {"id": "ab2e5086483f1e61", "key": "7063ed64dd7f29b2d1519da3f4dd91b8", "kind": "compare", "items": ["i00", "i01"]}, {"id": "a7903c8648909240", "key": "b0a6203486e910e7a06ef20377ac558a", "kind": "compare", "items": ["i04", "i02"]}, {"id": "847d4f3ae8b84af1", "key": "7923542c9d5e6783f3cbd4d01a5c80db", "kind": "compare", "items": ["i05", "i01"]}, {"id": "081c3c1e9f243132", "key": "5272fd43f33dbf898794f05bec1d9038", "kind": "compare", "items": ["i05", "i03"]}, {"id": "698ebe225ad0819d", "key": "3cc5258effa0f831ab0ccaad33fca83d", "kind": "compare", "items": ["i05", "i00"]}, {"id": "638965c92eeaaebd", "key": "b7e89343edad916d8c0c0fddecb3fd0b", "kind": "compare", "items": ["i02", "i01"]}, {"id": "ba214252530dfbfe", "key": "fb29e1cf4545518a1221164ec5742ee1", "kind": "compare", "items": ["i02", "i03"]}]','2030-01-01 00:00:00.000000',NULL,9,'2030-01-01 00:00:00.000000',0.0,'[["d0fdd431aed9279e", "right", null], ["84ed87b6fba9be8e", "right", null], ["69580b80b1e0230b", "right", null], ["ab2e5086483f1e61", "right", null], ["a7903c8648909240", "left", null], ["847d4f3ae8b84af1", "left", null], ["081c3c1e9f243132", "left", null], ["698ebe225ad0819d", "left", null], ["638965c92eeaaebd", "left", null], ["ba214252530dfbfe", "right", null]]',0,1);
INSERT INTO "site_pages" VALUES('80a4dccb96734ae2968e0b116940b2d0',12,'invitation two','two',0,'[{"id": "9244756afa89f735", "key": "4c3f932b2a7bab805ef9fa962b4c1652", "kind": "compare", "items": ["i02", "i05"]}, {"id": "4ac8a3fea37b7405", "key": "b7e89343edad916d8c0c0fddecb3fd0b", "kind": "compare", "items": ["i02", "i01"]}, {"id": "d7506bd6a5d0f880", "key": "cb1f1b0e1529f947ad100e78aa4a1428", "kind": "compare", "items": ["i00", "i04"]}, {"id": "1c0d58389ded829d", "key": "3cc5258effa0f831ab0ccaad33fca83d", "kind": "compare", "items": ["i00", "i05"]}, {"id": "df4e727873f986ca", "key": "525152aa08d34e82e955dc0c22bfa4ee", "kind": "compare", "items": ["i03", "i04"]}, {"id": "350ca0e101d03c78", "key": "5c0dc4c4aa439693a9c928f912adc428", "kind": "compare", "items": ["i00", "i03"]}, {"id": "c39eca8461d7c04f", "key": "e999c216f2097bc88f23013ee6c8ab3d", "kind": "compare", "items": ["i03", "i01"]}, {"id": "0afb412151cc3d31", "key": "5272fd43f33dbf898794f05bec1d9038", "kind": "compare", "items": ["i05", "i03"]}, {"id": "e192b9ce9a7a83cb", "key": "cf20f3a3254c91aa9f3c5f411e69f5de", "kind": "compare", "items": ["i04", "i01"]}, {"id": "4c8c21db8951226f", "key": "d4d35ee1a11c5497fea3f2f703f2e7c8", "kind": "compare", "items": ["i02", "i00"]}]','2030-01-01 00:00:00.000000','2030-01-01 00:04:00.000000',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE site_questions (
	campaign VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	marker VARCHAR NOT NULL, 
	tick BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	items JSON NOT NULL, 
	reward BIGINT NOT NULL, 
	shares INTEGER NOT NULL, 
	wanted INTEGER NOT NULL, 
	held INTEGER NOT NULL, 
	answered INTEGER NOT NULL, 
	offered BOOLEAN NOT NULL, 
	PRIMARY KEY (campaign, id)
);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','d0fdd431aed9279e','batch-80a4dccb-8574a622154f1ee3',5,0,'adb589c772853ebfd9e3d52e743e4413','compare','["i04", "i05"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','84ed87b6fba9be8e','batch-80a4dccb-8574a622154f1ee3',5,1,'cb1f1b0e1529f947ad100e78aa4a1428','compare','["i00", "i04"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','69580b80b1e0230b','batch-80a4dccb-8574a622154f1ee3',5,2,'525152aa08d34e82e955dc0c22bfa4ee','compare','["i03", "i04"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','ab2e5086483f1e61','batch-80a4dccb-8574a622154f1ee3',5,3,'7063ed64dd7f29b2d1519da3f4dd91b8','compare','["i00", "i01"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','a7903c8648909240','batch-80a4dccb-8574a622154f1ee3',5,4,'b0a6203486e910e7a06ef20377ac558a','compare','["i04", "i02"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','847d4f3ae8b84af1','batch-80a4dccb-8574a622154f1ee3',5,5,'7923542c9d5e6783f3cbd4d01a5c80db','compare','["i05", "i01"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','081c3c1e9f243132','batch-80a4dccb-8574a622154f1ee3',5,6,'5272fd43f33dbf898794f05bec1d9038','compare','["i05", "i03"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','698ebe225ad0819d','batch-80a4dccb-8574a622154f1ee3',5,7,'3cc5258effa0f831ab0ccaad33fca83d','compare','["i05", "i00"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','638965c92eeaaebd','batch-80a4dccb-8574a622154f1ee3',5,8,'b7e89343edad916d8c0c0fddecb3fd0b','compare','["i02", "i01"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','ba214252530dfbfe','batch-80a4dccb-8574a622154f1ee3',5,9,'fb29e1cf4545518a1221164ec5742ee1','compare','["i02", "i03"]',0,10,1,0,1,0);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','9244756afa89f735','batch-80a4dccb-8574a622154f1ee3',5,10,'4c3f932b2a7bab805ef9fa962b4c1652','compare','["i02", "i05"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','4ac8a3fea37b7405','batch-80a4dccb-8574a622154f1ee3',5,11,'b7e89343edad916d8c0c0fddecb3fd0b','compare','["i02", "i01"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','d7506bd6a5d0f880','batch-80a4dccb-8574a622154f1ee3',5,12,'cb1f1b0e1529f947ad100e78aa4a1428','compare','["i00", "i04"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','1c0d58389ded829d','batch-80a4dccb-8574a622154f1ee3',5,13,'3cc5258effa0f831ab0ccaad33fca83d','compare','["i00", "i05"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','df4e727873f986ca','batch-80a4dccb-8574a622154f1ee3',5,14,'525152aa08d34e82e955dc0c22bfa4ee','compare','["i03", "i04"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','350ca0e101d03c78','batch-80a4dccb-8574a622154f1ee3',5,15,'5c0dc4c4aa439693a9c928f912adc428','compare','["i00", "i03"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','c39eca8461d7c04f','batch-80a4dccb-8574a622154f1ee3',5,16,'e999c216f2097bc88f23013ee6c8ab3d','compare','["i03", "i01"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','0afb412151cc3d31','batch-80a4dccb-8574a622154f1ee3',5,17,'5272fd43f33dbf898794f05bec1d9038','compare','["i05", "i03"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','e192b9ce9a7a83cb','batch-80a4dccb-8574a622154f1ee3',5,18,'cf20f3a3254c91aa9f3c5f411e69f5de','compare','["i04", "i01"]',0,10,1,1,0,1);
INSERT INTO "site_questions" VALUES('80a4dccb96734ae2968e0b116940b2d0','4c8c21db8951226f','batch-80a4dccb-8574a622154f1ee3',5,19,'d4d35ee1a11c5497fea3f2f703f2e7c8','compare','["i02", "i00"]',0,10,1,1,0,1);
CREATE TABLE site_visits (
	campaign VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	admitted_at DATETIME NOT NULL, 
	invited BOOLEAN NOT NULL, 
	quota INTEGER, 
	sitting JSON, 
	consent BOOLEAN, 
	pages INTEGER NOT NULL, 
	answers INTEGER NOT NULL, 
	active_at DATETIME, 
	present_until DATETIME, 
	idle BOOLEAN NOT NULL, 
	ending VARCHAR, 
	ended_at DATETIME, 
	PRIMARY KEY (campaign, id), 
	UNIQUE (token)
);
INSERT INTO "site_visits" VALUES('80a4dccb96734ae2968e0b116940b2d0','invitation one','8a7fbe46f6b1cad626878cb0b38d7ad8','one','2030-01-01 00:00:00.000000',1,NULL,NULL,1,1,10,'2030-01-01 00:00:00.000000','2030-01-01 00:04:00.000000',0,NULL,NULL);
INSERT INTO "site_visits" VALUES('80a4dccb96734ae2968e0b116940b2d0','invitation two','d191bf13b82e7349dc3f096163a57459','two','2030-01-01 00:00:00.000000',1,NULL,NULL,1,0,0,'2030-01-01 00:00:00.000000','2030-01-01 00:04:00.000000',0,NULL,NULL);
CREATE TABLE site_workers (
	campaign VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	score DOUBLE, 
	passed BOOLEAN, 
	allowed BOOLEAN, 
	PRIMARY KEY (campaign, worker)
);
INSERT INTO "site_workers" VALUES('80a4dccb96734ae2968e0b116940b2d0','one',NULL,NULL,NULL);
INSERT INTO "site_workers" VALUES('80a4dccb96734ae2968e0b116940b2d0','two',NULL,NULL,NULL);
CREATE TABLE sites (
	campaign VARCHAR NOT NULL, 
	tick BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	open_link BOOLEAN NOT NULL, 
	digest VARCHAR NOT NULL, 
	join_token VARCHAR NOT NULL, 
	owner_token VARCHAR NOT NULL, 
	media_key VARCHAR NOT NULL, 
	PRIMARY KEY (campaign)
);
INSERT INTO "sites" VALUES('80a4dccb96734ae2968e0b116940b2d0',12,1,0,'9c8a3d5b0c2a23472b3eea0b6e08191d9d690c17324b8feab88039f4b66bc89f','1e8d288608ce8a6604a254609c7e3e67','3f1ded35ae30819789f2ed90d3295a69','e24c7a4d8d82d5abf1de499e84c142dc');
CREATE TABLE submissions (
	seq INTEGER NOT NULL, 
	campaign VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	worker VARCHAR NOT NULL, 
	submitted_at DATETIME NOT NULL, 
	seconds DOUBLE, 
	responses INTEGER NOT NULL, 
	awaits_review BOOLEAN NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (campaign, id), 
	FOREIGN KEY(campaign) REFERENCES campaigns (uuid)
);
INSERT INTO "submissions" VALUES(1,'677dd5e10f6940c3806629808119be5c','place-1','w69','2026-12-25 20:32:50.116368',70.2681787494596,10,0);
INSERT INTO "submissions" VALUES(2,'677dd5e10f6940c3806629808119be5c','place-2','w181','2026-12-25 20:32:50.120628',8.61779143547595083418e+01,10,0);
INSERT INTO "submissions" VALUES(3,'677dd5e10f6940c3806629808119be5c','place-3','w170','2026-12-25 20:32:50.705379',4.48660557960981734018e+01,10,0);
INSERT INTO "submissions" VALUES(4,'677dd5e10f6940c3806629808119be5c','place-4','w240','2026-12-25 20:32:50.705787',4.69585369324078953905e+01,10,0);
INSERT INTO "submissions" VALUES(5,'677dd5e10f6940c3806629808119be5c','place-5','w290','2026-12-25 20:32:51.301057',4.10869130396510584546e+01,9,0);
INSERT INTO "submissions" VALUES(6,'677dd5e10f6940c3806629808119be5c','place-6','w166','2026-12-25 20:32:51.302999',4.47647786505889584435e+01,8,0);
INSERT INTO "submissions" VALUES(7,'677dd5e10f6940c3806629808119be5c','place-7','w217','2026-12-25 20:32:51.958261',5.8871424762366558526e+01,10,0);
INSERT INTO "submissions" VALUES(8,'677dd5e10f6940c3806629808119be5c','place-8','w243','2026-12-25 20:32:51.959306',4.77636681455413878447e+01,9,0);
INSERT INTO "submissions" VALUES(9,'677dd5e10f6940c3806629808119be5c','place-9','w96','2026-12-25 20:32:53.094889',2.9858469019432988035e+01,6,0);
INSERT INTO "submissions" VALUES(10,'677dd5e10f6940c3806629808119be5c','place-10','w266','2026-12-25 20:32:53.095540',3.26363069284374347485e+01,6,0);
INSERT INTO "submissions" VALUES(11,'80a4dccb96734ae2968e0b116940b2d0','page-8','one','2030-01-01 00:00:00.000000',0.0,10,0);
CREATE INDEX ix_events_campaign ON events (campaign);
CREATE INDEX ix_items_campaign ON items (campaign);
CREATE INDEX ix_decisions_campaign ON decisions (campaign);
CREATE INDEX ix_rounds_campaign ON rounds (campaign);
CREATE INDEX ix_intents_campaign ON intents (campaign);
CREATE INDEX ix_questions_campaign ON questions (campaign);
CREATE INDEX ix_questions_page ON questions (page);
CREATE INDEX ix_questions_marker ON questions (marker);
CREATE INDEX ix_submissions_campaign ON submissions (campaign);
CREATE INDEX ix_answers_campaign ON answers (campaign);
CREATE INDEX ix_qualifications_campaign ON qualifications (campaign);
CREATE INDEX ix_ledger_campaign ON ledger (campaign);
CREATE INDEX ix_results_campaign ON results (campaign);
CREATE INDEX ix_notes_campaign ON notes (campaign);
CREATE TRIGGER answers_no_update BEFORE update ON answers BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER answers_no_delete BEFORE delete ON answers BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER ledger_no_update BEFORE update ON ledger BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER ledger_no_delete BEFORE delete ON ledger BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER decisions_no_update BEFORE update ON decisions BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER decisions_no_delete BEFORE delete ON decisions BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER events_no_update BEFORE update ON events BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE TRIGGER events_no_delete BEFORE delete ON events BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END;
CREATE INDEX ix_site_questions_offered ON site_questions (campaign, offered, tick, place);
CREATE INDEX ix_site_questions_marker ON site_questions (campaign, marker);
CREATE INDEX ix_site_pages_worker ON site_pages (campaign, worker, id);
CREATE INDEX ix_site_pages_held_until ON site_pages (campaign, held_until);
CREATE INDEX ix_site_pages_sent_tick ON site_pages (campaign, sent_tick);
COMMIT;
