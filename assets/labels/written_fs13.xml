<document>
  <sentences docid="written_fs13">
    <amr id="written_fs13.1" order="1" speaker="Renata" />
    <amr id="written_fs13.2" order="2" speaker="Renata" />
    <amr id="written_fs13.3" order="3" speaker="Renata" />
    <amr id="written_fs13.4" order="4" speaker="Renata" />
    <amr id="written_fs13.5" order="5" speaker="bigsky" />
    <amr id="written_fs13.6" order="6" speaker="PO_Linda" />
    <amr id="written_fs13.7" order="7" speaker="PO_Linda" />
    <amr id="written_fs13.8" order="8" speaker="PO_Linda" />
    <amr id="written_fs13.9" order="9" speaker="PO_Linda" />
    <amr id="written_fs13.10" order="10" speaker="bigsky" />
    <amr id="written_fs13.11" order="11" speaker="PO_Linda" />
    <amr id="written_fs13.12" order="12" speaker="Renata" />
    <amr id="written_fs13.13" order="13" speaker="Renata" />
    <amr id="written_fs13.14" order="14" speaker="Renata" />
    <amr id="written_fs13.15" order="15" speaker="Renata" />
    <amr id="written_fs13.16" order="16" speaker="bigsky" />
    <amr id="written_fs13.17" order="17" speaker="PO_Linda" />
    <amr id="written_fs13.18" order="18" speaker="PO_Linda" />
    <amr id="written_fs13.19" order="19" speaker="Renata" />
    <amr id="written_fs13.20" order="20" speaker="Renata" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs13.1" variable="p2" concept="person" />
        <mention id="written_fs13.2" variable="h" concept="he" />
        <implicitrole id="written_fs13.2" parentvariable="c" parentconcept="conviction-02" argument="ARG0" />
        <mention id="written_fs13.4" variable="h2" concept="he" />
        <mention id="written_fs13.5" variable="h2" concept="he" />
        <mention id="written_fs13.6" variable="h4" concept="he" />
        <mention id="written_fs13.10" variable="h" concept="he" />
        <mention id="written_fs13.11" variable="h3" concept="he" />
        <mention id="written_fs13.13" variable="h" concept="he" />
        <mention id="written_fs13.14" variable="h" concept="he" />
        <mention id="written_fs13.17" variable="h" concept="he" />
        <mention id="written_fs13.18" variable="h2" concept="he" />
        <mention id="written_fs13.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs13.2" variable="i" concept="i" />
        <mention id="written_fs13.3" variable="i" concept="i" />
        <mention id="written_fs13.4" variable="i3" concept="i" />
        <implicitrole id="written_fs13.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fs13.8" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fs13.8" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_fs13.12" variable="i" concept="i" />
        <mention id="written_fs13.15" variable="i" concept="i" />
        <implicitrole id="written_fs13.18" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <mention id="written_fs13.19" variable="i" concept="i" />
        <mention id="written_fs13.20" variable="i" concept="i" />
        <implicitrole id="written_fs13.20" parentvariable="s2" parentconcept="speak-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs13.2" variable="s" concept="something" />
        <mention id="written_fs13.5" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs13.2" variable="m2" concept="minor" />
        <mention id="written_fs13.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs13.3" variable="g" concept="girl" />
        <mention id="written_fs13.18" variable="g" concept="girl" />
        <mention id="written_fs13.19" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs13.4" variable="p" concept="person" />
        <mention id="written_fs13.4" variable="s" concept="she" />
        <mention id="written_fs13.20" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs13.4" variable="p2" concept="put-01" />
        <implicitrole id="written_fs13.4" parentvariable="h3" parentconcept="help-01" argument="ARG1" />
        <mention id="written_fs13.5" variable="i2" concept="it" />
        <implicitrole id="written_fs13.6" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs13.4" variable="f" concept="flyer" />
        <mention id="written_fs13.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs13.6" variable="i" concept="i" />
        <mention id="written_fs13.7" variable="i" concept="i" />
        <mention id="written_fs13.10" variable="y" concept="you" />
        <mention id="written_fs13.11" variable="i" concept="i" />
        <mention id="written_fs13.12" variable="y" concept="you" />
        <mention id="written_fs13.17" variable="i" concept="i" />
        <mention id="written_fs13.17" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs13.8" variable="c" concept="courthouse" />
        <mention id="written_fs13.12" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs13.8" variable="f" concept="file" />
        <mention id="written_fs13.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs13.16" variable="t" concept="theory" />
        <mention id="written_fs13.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
