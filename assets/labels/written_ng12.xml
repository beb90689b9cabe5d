<document>
  <sentences docid="written_ng12">
    <amr id="written_ng12.1" order="1" />
    <amr id="written_ng12.2" order="2" />
    <amr id="written_ng12.3" order="3" />
    <amr id="written_ng12.4" order="4" />
    <amr id="written_ng12.5" order="5" />
    <amr id="written_ng12.6" order="6" />
    <amr id="written_ng12.7" order="7" />
    <amr id="written_ng12.8" order="8" />
    <amr id="written_ng12.9" order="9" />
    <amr id="written_ng12.10" order="10" />
    <amr id="written_ng12.11" order="11" />
    <amr id="written_ng12.12" order="12" />
    <amr id="written_ng12.13" order="13" />
    <amr id="written_ng12.14" order="14" />
    <amr id="written_ng12.15" order="15" />
    <amr id="written_ng12.16" order="16" />
    <amr id="written_ng12.17" order="17" />
    <amr id="written_ng12.18" order="18" />
    <amr id="written_ng12.19" order="19" />
    <amr id="written_ng12.20" order="20" />
    <amr id="written_ng12.21" order="21" />
    <amr id="written_ng12.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng12.1" variable="l" concept="lodger" />
        <mention id="written_ng12.3" variable="h" concept="he" />
        <mention id="written_ng12.3" variable="p" concept="person" />
        <mention id="written_ng12.4" variable="h" concept="he" />
        <mention id="written_ng12.5" variable="h2" concept="he" />
        <mention id="written_ng12.6" variable="h" concept="he" />
        <mention id="written_ng12.8" variable="l" concept="lodger" />
        <mention id="written_ng12.9" variable="h" concept="he" />
        <mention id="written_ng12.10" variable="h" concept="he" />
        <mention id="written_ng12.16" variable="p" concept="person" />
        <mention id="written_ng12.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng12.1" variable="p" concept="person" />
        <mention id="written_ng12.17" variable="p3" concept="person" />
        <mention id="written_ng12.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng12.1" variable="i" concept="i" />
        <mention id="written_ng12.2" variable="i" concept="i" />
        <implicitrole id="written_ng12.4" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ng12.5" variable="i" concept="i" />
        <mention id="written_ng12.6" variable="i" concept="i" />
        <mention id="written_ng12.7" variable="i" concept="i" />
        <mention id="written_ng12.8" variable="i" concept="i" />
        <mention id="written_ng12.10" variable="i" concept="i" />
        <implicitrole id="written_ng12.10" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng12.11" variable="i" concept="i" />
        <mention id="written_ng12.12" variable="i" concept="i" />
        <mention id="written_ng12.13" variable="i" concept="i" />
        <mention id="written_ng12.14" variable="i" concept="i" />
        <mention id="written_ng12.15" variable="i2" concept="i" />
        <mention id="written_ng12.17" variable="i" concept="i" />
        <implicitrole id="written_ng12.18" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="written_ng12.19" variable="i" concept="i" />
        <implicitrole id="written_ng12.19" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng12.20" variable="i" concept="i" />
        <mention id="written_ng12.21" variable="i" concept="i" />
        <mention id="written_ng12.21" variable="i3" concept="i" />
        <mention id="written_ng12.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng12.1" variable="r" concept="room" />
        <implicitrole id="written_ng12.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_ng12.5" variable="r" concept="room" />
        <implicitrole id="written_ng12.8" parentvariable="f" parentconcept="fall-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng12.2" variable="p" concept="person" />
        <mention id="written_ng12.2" variable="p2" concept="person" />
        <mention id="written_ng12.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng12.2" variable="p3" concept="person" />
        <mention id="written_ng12.21" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng12.4" variable="p2" concept="person" />
        <mention id="written_ng12.19" variable="p" concept="person" />
        <mention id="written_ng12.20" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng12.6" variable="h2" concept="house" />
        <mention id="written_ng12.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng12.7" variable="d" concept="doctor" />
        <implicitrole id="written_ng12.7" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ng12.11" variable="d" concept="doctor" />
        <mention id="written_ng12.13" variable="p" concept="person" />
        <mention id="written_ng12.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng12.10" variable="b" concept="bicycle" />
        <mention id="written_ng12.18" variable="b" concept="bicycle" />
        <mention id="written_ng12.19" variable="i2" concept="it" />
        <mention id="written_ng12.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng12.11" variable="p2" concept="person" />
        <mention id="written_ng12.12" variable="p" concept="person" />
        <mention id="written_ng12.13" variable="s2" concept="she" />
        <implicitrole id="written_ng12.14" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng12.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng12.11" variable="a" concept="and" />
        <mention id="written_ng12.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng12.15" variable="c" concept="come-01" />
        <mention id="written_ng12.15" variable="i3" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
