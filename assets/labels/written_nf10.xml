<document>
  <sentences docid="written_nf10">
    <amr id="written_nf10.1" order="1" />
    <amr id="written_nf10.2" order="2" />
    <amr id="written_nf10.3" order="3" />
    <amr id="written_nf10.4" order="4" />
    <amr id="written_nf10.5" order="5" />
    <amr id="written_nf10.6" order="6" />
    <amr id="written_nf10.7" order="7" />
    <amr id="written_nf10.8" order="8" />
    <amr id="written_nf10.9" order="9" />
    <amr id="written_nf10.10" order="10" />
    <amr id="written_nf10.11" order="11" />
    <amr id="written_nf10.12" order="12" />
    <amr id="written_nf10.13" order="13" />
    <amr id="written_nf10.14" order="14" />
    <amr id="written_nf10.15" order="15" />
    <amr id="written_nf10.16" order="16" />
    <amr id="written_nf10.17" order="17" />
    <amr id="written_nf10.18" order="18" />
    <amr id="written_nf10.19" order="19" />
    <amr id="written_nf10.20" order="20" />
    <amr id="written_nf10.21" order="21" />
    <amr id="written_nf10.22" order="22" />
    <amr id="written_nf10.23" order="23" />
    <amr id="written_nf10.24" order="24" />
    <amr id="written_nf10.25" order="25" />
    <amr id="written_nf10.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf10.1" variable="i" concept="i" />
        <mention id="written_nf10.2" variable="i" concept="i" />
        <mention id="written_nf10.5" variable="i2" concept="i" />
        <mention id="written_nf10.6" variable="i" concept="i" />
        <mention id="written_nf10.7" variable="i" concept="i" />
        <mention id="written_nf10.10" variable="i" concept="i" />
        <mention id="written_nf10.13" variable="i" concept="i" />
        <mention id="written_nf10.16" variable="i" concept="i" />
        <mention id="written_nf10.18" variable="i" concept="i" />
        <mention id="written_nf10.19" variable="i" concept="i" />
        <implicitrole id="written_nf10.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nf10.24" variable="i" concept="i" />
        <mention id="written_nf10.25" variable="i" concept="i" />
        <mention id="written_nf10.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf10.1" variable="p" concept="person" />
        <implicitrole id="written_nf10.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nf10.5" variable="f" concept="firm" />
        <implicitrole id="written_nf10.8" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
        <mention id="written_nf10.16" variable="w" concept="we" />
        <mention id="written_nf10.18" variable="w" concept="we" />
        <implicitrole id="written_nf10.24" parentvariable="a3" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf10.1" variable="w" concept="we" />
        <implicitrole id="written_nf10.3" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nf10.4" variable="w" concept="we" />
        <mention id="written_nf10.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf10.1" variable="o" concept="office" />
        <implicitrole id="written_nf10.10" parentvariable="a2" parentconcept="attend-01" argument="ARG1" />
        <implicitrole id="written_nf10.12" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="written_nf10.13" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nf10.23" variable="o" concept="office" />
        <mention id="written_nf10.24" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf10.1" variable="a2" concept="ask-02" />
        <implicitrole id="written_nf10.6" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf10.2" variable="p" concept="person" />
        <mention id="written_nf10.2" variable="p4" concept="person" />
        <implicitrole id="written_nf10.2" parentvariable="m" parentconcept="miss-02" argument="ARG0" />
        <mention id="written_nf10.3" variable="h" concept="he" />
        <mention id="written_nf10.8" variable="p2" concept="person" />
        <mention id="written_nf10.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf10.2" variable="s" concept="say-01" />
        <mention id="written_nf10.2" variable="t" concept="that" />
        <implicitrole id="written_nf10.3" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf10.3" variable="m" concept="memo" />
        <mention id="written_nf10.4" variable="d" concept="document" />
        <mention id="written_nf10.23" variable="m" concept="memo" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf10.4" variable="c3" concept="corridor" />
        <mention id="written_nf10.5" variable="c" concept="corridor" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf10.7" variable="t5" concept="team" />
        <mention id="written_nf10.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf10.8" variable="a" concept="announce-01" />
        <mention id="written_nf10.9" variable="a2" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf10.8" variable="d" concept="die-01" />
        <mention id="written_nf10.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf10.10" variable="p" concept="person" />
        <mention id="written_nf10.11" variable="h2" concept="he" />
        <mention id="written_nf10.12" variable="h" concept="he" />
        <mention id="written_nf10.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf10.11" variable="p" concept="person" />
        <mention id="written_nf10.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf10.11" variable="a" concept="and" />
        <implicitrole id="written_nf10.12" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf10.13" variable="p" concept="person" />
        <mention id="written_nf10.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf10.16" variable="p" concept="person" />
        <mention id="written_nf10.17" variable="s2" concept="she" />
        <mention id="written_nf10.18" variable="s" concept="she" />
        <mention id="written_nf10.19" variable="s" concept="she" />
        <mention id="written_nf10.20" variable="s" concept="she" />
        <mention id="written_nf10.21" variable="s" concept="she" />
        <mention id="written_nf10.22" variable="s2" concept="she" />
        <mention id="written_nf10.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf10.24" variable="d" concept="donate-01" />
        <mention id="written_nf10.25" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nf10.26" variable="a" concept="argue-01" />
        <mention id="written_nf10.26" variable="i3" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
