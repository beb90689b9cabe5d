<document>
  <sentences docid="written_fs05">
    <amr id="written_fs05.1" order="1" speaker="juror_no9" />
    <amr id="written_fs05.2" order="2" speaker="juror_no9" />
    <amr id="written_fs05.3" order="3" speaker="juror_no9" />
    <amr id="written_fs05.4" order="4" speaker="juror_no9" />
    <amr id="written_fs05.5" order="5" speaker="juror_no9" />
    <amr id="written_fs05.6" order="6" speaker="Tess_R" />
    <amr id="written_fs05.7" order="7" speaker="juror_no9" />
    <amr id="written_fs05.8" order="8" speaker="juror_no9" />
    <amr id="written_fs05.9" order="9" speaker="counselor61" />
    <amr id="written_fs05.10" order="10" speaker="counselor61" />
    <amr id="written_fs05.11" order="11" speaker="counselor61" />
    <amr id="written_fs05.12" order="12" speaker="juror_no9" />
    <amr id="written_fs05.13" order="13" speaker="juror_no9" />
    <amr id="written_fs05.14" order="14" speaker="counselor61" />
    <amr id="written_fs05.15" order="15" speaker="counselor61" />
    <amr id="written_fs05.16" order="16" speaker="counselor61" />
    <amr id="written_fs05.17" order="17" speaker="Tess_R" />
    <amr id="written_fs05.18" order="18" speaker="Tess_R" />
    <amr id="written_fs05.19" order="19" speaker="juror_no9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs05.1" variable="i" concept="i" />
        <mention id="written_fs05.1" variable="i2" concept="i" />
        <mention id="written_fs05.5" variable="i" concept="i" />
        <mention id="written_fs05.6" variable="y" concept="you" />
        <mention id="written_fs05.7" variable="i" concept="i" />
        <mention id="written_fs05.8" variable="i2" concept="i" />
        <mention id="written_fs05.10" variable="y" concept="you" />
        <mention id="written_fs05.13" variable="i2" concept="i" />
        <mention id="written_fs05.16" variable="y" concept="you" />
        <mention id="written_fs05.17" variable="y" concept="you" />
        <mention id="written_fs05.18" variable="y" concept="you" />
        <mention id="written_fs05.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs05.2" variable="p" concept="person" />
        <mention id="written_fs05.2" variable="d2" concept="defendant" />
        <mention id="written_fs05.3" variable="s3" concept="she" />
        <mention id="written_fs05.4" variable="s" concept="she" />
        <implicitrole id="written_fs05.5" parentvariable="a2" parentconcept="acquit-01" argument="ARG1" />
        <mention id="written_fs05.10" variable="s3" concept="she" />
        <implicitrole id="written_fs05.11" parentvariable="i" parentconcept="interrogate-01" argument="ARG2" />
        <mention id="written_fs05.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs05.2" variable="s" concept="shake-01" />
        <implicitrole id="written_fs05.4" parentvariable="c" parentconcept="confess-01" argument="ARG1" />
        <mention id="written_fs05.8" variable="t" concept="thing" />
        <implicitrole id="written_fs05.10" parentvariable="g" parentconcept="guilty-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs05.2" variable="b" concept="baby" />
        <mention id="written_fs05.3" variable="h2" concept="he" />
        <implicitrole id="written_fs05.3" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <implicitrole id="written_fs05.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs05.4" variable="c" concept="confess-01" />
        <mention id="written_fs05.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs05.4" variable="q" concept="question-01" />
        <mention id="written_fs05.11" variable="i" concept="interrogate-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs05.6" variable="a" concept="amr-choice" />
        <mention id="written_fs05.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs05.9" variable="d" concept="do-02" />
        <mention id="written_fs05.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs05.13" variable="w" concept="write-01" />
        <mention id="written_fs05.13" variable="i" concept="it" />
        <mention id="written_fs05.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs05.13" variable="p" concept="person" />
        <mention id="written_fs05.15" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs05.15" variable="s" concept="sentence" />
        <mention id="written_fs05.15" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs05.15" variable="l2" concept="letter" />
        <mention id="written_fs05.17" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
