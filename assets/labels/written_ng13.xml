<document>
  <sentences docid="written_ng13">
    <amr id="written_ng13.1" order="1" />
    <amr id="written_ng13.2" order="2" />
    <amr id="written_ng13.3" order="3" />
    <amr id="written_ng13.4" order="4" />
    <amr id="written_ng13.5" order="5" />
    <amr id="written_ng13.6" order="6" />
    <amr id="written_ng13.7" order="7" />
    <amr id="written_ng13.8" order="8" />
    <amr id="written_ng13.9" order="9" />
    <amr id="written_ng13.10" order="10" />
    <amr id="written_ng13.11" order="11" />
    <amr id="written_ng13.12" order="12" />
    <amr id="written_ng13.13" order="13" />
    <amr id="written_ng13.14" order="14" />
    <amr id="written_ng13.15" order="15" />
    <amr id="written_ng13.16" order="16" />
    <amr id="written_ng13.17" order="17" />
    <amr id="written_ng13.18" order="18" />
    <amr id="written_ng13.19" order="19" />
    <amr id="written_ng13.20" order="20" />
    <amr id="written_ng13.21" order="21" />
    <amr id="written_ng13.22" order="22" />
    <amr id="written_ng13.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng13.1" variable="p" concept="planet" />
        <implicitrole id="written_ng13.2" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_ng13.5" variable="s" concept="settle-02" />
        <implicitrole id="written_ng13.21" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng13.1" variable="w" concept="water" />
        <implicitrole id="written_ng13.7" parentvariable="l2" parentconcept="leak-01" argument="ARG1" />
        <mention id="written_ng13.8" variable="i" concept="it" />
        <mention id="written_ng13.10" variable="i" concept="it" />
        <implicitrole id="written_ng13.10" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <mention id="written_ng13.19" variable="i" concept="it" />
        <implicitrole id="written_ng13.21" parentvariable="s" parentconcept="steal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng13.1" variable="d2" concept="detective" />
        <mention id="written_ng13.2" variable="h" concept="he" />
        <mention id="written_ng13.3" variable="h" concept="he" />
        <mention id="written_ng13.3" variable="p" concept="person" />
        <implicitrole id="written_ng13.3" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_ng13.4" variable="h3" concept="he" />
        <implicitrole id="written_ng13.4" parentvariable="e2" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_ng13.8" variable="h" concept="he" />
        <mention id="written_ng13.11" variable="h" concept="he" />
        <mention id="written_ng13.12" variable="h" concept="he" />
        <mention id="written_ng13.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ng13.3" parentvariable="i2" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_ng13.4" variable="p" concept="person" />
        <mention id="written_ng13.7" variable="s" concept="she" />
        <mention id="written_ng13.10" variable="y" concept="you" />
        <mention id="written_ng13.11" variable="s2" concept="she" />
        <implicitrole id="written_ng13.11" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_ng13.14" variable="p" concept="person" />
        <mention id="written_ng13.17" variable="e" concept="engineer" />
        <mention id="written_ng13.18" variable="p" concept="person" />
        <mention id="written_ng13.22" variable="p" concept="person" />
        <mention id="written_ng13.23" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng13.5" variable="t" concept="thing" />
        <mention id="written_ng13.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng13.9" variable="i" concept="ice" />
        <implicitrole id="written_ng13.9" parentvariable="m3" parentconcept="melt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng13.12" variable="h2" concept="heater" />
        <mention id="written_ng13.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng13.13" variable="t" concept="tunnel" />
        <implicitrole id="written_ng13.14" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_ng13.15" variable="t" concept="tunnel" />
        <mention id="written_ng13.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng13.14" variable="w" concept="wrench" />
        <mention id="written_ng13.22" variable="w" concept="wrench" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng13.16" variable="s2" concept="schoolteacher" />
        <mention id="written_ng13.19" variable="p" concept="person" />
        <mention id="written_ng13.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng13.16" variable="c" concept="child" />
        <mention id="written_ng13.17" variable="t2" concept="they" />
        <mention id="written_ng13.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng13.17" variable="t" concept="thing" />
        <mention id="written_ng13.18" variable="h" concept="he" />
        <mention id="written_ng13.23" variable="b" concept="boy" />
        <implicitrole id="written_ng13.23" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng13.18" variable="a2" concept="and" />
        <mention id="written_ng13.23" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
