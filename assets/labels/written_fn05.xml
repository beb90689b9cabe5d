<document>
  <sentences docid="written_fn05">
    <amr id="written_fn05.1" order="1" />
    <amr id="written_fn05.2" order="2" />
    <amr id="written_fn05.3" order="3" />
    <amr id="written_fn05.4" order="4" />
    <amr id="written_fn05.5" order="5" />
    <amr id="written_fn05.6" order="6" />
    <amr id="written_fn05.7" order="7" />
    <amr id="written_fn05.8" order="8" />
    <amr id="written_fn05.9" order="9" />
    <amr id="written_fn05.10" order="10" />
    <amr id="written_fn05.11" order="11" />
    <amr id="written_fn05.12" order="12" />
    <amr id="written_fn05.13" order="13" />
    <amr id="written_fn05.14" order="14" />
    <amr id="written_fn05.15" order="15" />
    <amr id="written_fn05.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn05.1" variable="p" concept="person" />
        <mention id="written_fn05.2" variable="h" concept="he" />
        <mention id="written_fn05.5" variable="h" concept="he" />
        <implicitrole id="written_fn05.5" parentvariable="p" parentconcept="punish-01" argument="ARG1" />
        <mention id="written_fn05.6" variable="h" concept="he" />
        <implicitrole id="written_fn05.7" parentvariable="s2" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_fn05.12" variable="h" concept="he" />
        <mention id="written_fn05.13" variable="h2" concept="he" />
        <mention id="written_fn05.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn05.1" variable="i" concept="i" />
        <mention id="written_fn05.2" variable="i" concept="i" />
        <mention id="written_fn05.5" variable="i" concept="i" />
        <mention id="written_fn05.12" variable="y" concept="you" />
        <mention id="written_fn05.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn05.1" variable="s" concept="suspend-02" />
        <mention id="written_fn05.6" variable="s" concept="suspension-03" />
        <mention id="written_fn05.9" variable="i2" concept="it" />
        <mention id="written_fn05.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn05.1" variable="s3" concept="something" />
        <mention id="written_fn05.4" variable="i" concept="it" />
        <implicitrole id="written_fn05.5" parentvariable="a2" parentconcept="approve-01" argument="ARG1" />
        <mention id="written_fn05.7" variable="s2" concept="speak-01" />
        <mention id="written_fn05.11" variable="i" concept="it" />
        <implicitrole id="written_fn05.16" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fn05.1" parentvariable="s" parentconcept="suspend-02" argument="ARG0" />
        <mention id="written_fn05.5" variable="s2" concept="school" />
        <mention id="written_fn05.7" variable="t" concept="they" />
        <mention id="written_fn05.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn05.2" variable="p" concept="person" />
        <mention id="written_fn05.4" variable="s2" concept="she" />
        <mention id="written_fn05.11" variable="w" concept="woman" />
        <mention id="written_fn05.14" variable="s" concept="she" />
        <implicitrole id="written_fn05.16" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn05.2" variable="c3" concept="cancel-01" />
        <mention id="written_fn05.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn05.4" variable="p2" concept="person" />
        <implicitrole id="written_fn05.4" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn05.6" variable="r" concept="record" />
        <mention id="written_fn05.16" variable="f" concept="file" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn05.9" variable="l" concept="letter" />
        <mention id="written_fn05.15" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn05.9" variable="p" concept="person" />
        <implicitrole id="written_fn05.15" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn05.12" variable="f" concept="fire-02" />
        <mention id="written_fn05.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn05.16" variable="a2" concept="apologize-01" />
        <implicitrole id="written_fn05.16" parentvariable="s" parentconcept="stand-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
