<document>
  <sentences docid="written_ng03">
    <amr id="written_ng03.1" order="1" />
    <amr id="written_ng03.2" order="2" />
    <amr id="written_ng03.3" order="3" />
    <amr id="written_ng03.4" order="4" />
    <amr id="written_ng03.5" order="5" />
    <amr id="written_ng03.6" order="6" />
    <amr id="written_ng03.7" order="7" />
    <amr id="written_ng03.8" order="8" />
    <amr id="written_ng03.9" order="9" />
    <amr id="written_ng03.10" order="10" />
    <amr id="written_ng03.11" order="11" />
    <amr id="written_ng03.12" order="12" />
    <amr id="written_ng03.13" order="13" />
    <amr id="written_ng03.14" order="14" />
    <amr id="written_ng03.15" order="15" />
    <amr id="written_ng03.16" order="16" />
    <amr id="written_ng03.17" order="17" />
    <amr id="written_ng03.18" order="18" />
    <amr id="written_ng03.19" order="19" />
    <amr id="written_ng03.20" order="20" />
    <amr id="written_ng03.21" order="21" />
    <amr id="written_ng03.22" order="22" />
    <amr id="written_ng03.23" order="23" />
    <amr id="written_ng03.24" order="24" />
    <amr id="written_ng03.25" order="25" />
    <amr id="written_ng03.26" order="26" />
    <amr id="written_ng03.27" order="27" />
    <amr id="written_ng03.28" order="28" />
    <amr id="written_ng03.29" order="29" />
    <amr id="written_ng03.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng03.1" variable="s" concept="ship" />
        <mention id="written_ng03.2" variable="i" concept="it" />
        <implicitrole id="written_ng03.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ng03.4" variable="y" concept="you" />
        <mention id="written_ng03.5" variable="i" concept="i" />
        <mention id="written_ng03.8" variable="i" concept="i" />
        <implicitrole id="written_ng03.10" parentvariable="r2" parentconcept="request-01" argument="ARG2" />
        <mention id="written_ng03.11" variable="s2" concept="ship" />
        <mention id="written_ng03.29" variable="s" concept="ship" />
        <mention id="written_ng03.29" variable="i" concept="i" />
        <mention id="written_ng03.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng03.1" variable="p" concept="person" />
        <mention id="written_ng03.2" variable="h" concept="he" />
        <implicitrole id="written_ng03.2" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_ng03.6" variable="h" concept="he" />
        <implicitrole id="written_ng03.11" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_ng03.16" variable="h" concept="he" />
        <mention id="written_ng03.19" variable="h" concept="he" />
        <mention id="written_ng03.20" variable="p" concept="person" />
        <mention id="written_ng03.21" variable="h" concept="he" />
        <mention id="written_ng03.22" variable="h2" concept="he" />
        <mention id="written_ng03.27" variable="h" concept="he" />
        <implicitrole id="written_ng03.27" parentvariable="w2" parentconcept="wake-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng03.1" variable="w" concept="wake-01" />
        <implicitrole id="written_ng03.1" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="written_ng03.27" variable="w2" concept="wake-01" />
        <mention id="written_ng03.29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng03.3" variable="m" concept="message" />
        <mention id="written_ng03.11" variable="t" concept="text" />
        <mention id="written_ng03.12" variable="i" concept="it" />
        <mention id="written_ng03.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng03.3" variable="p2" concept="person" />
        <mention id="written_ng03.4" variable="p" concept="person" />
        <mention id="written_ng03.7" variable="s" concept="she" />
        <mention id="written_ng03.8" variable="s" concept="she" />
        <implicitrole id="written_ng03.8" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_ng03.10" variable="s" concept="she" />
        <mention id="written_ng03.11" variable="s" concept="she" />
        <mention id="written_ng03.17" variable="p" concept="person" />
        <mention id="written_ng03.17" variable="s" concept="she" />
        <mention id="written_ng03.18" variable="s" concept="she" />
        <mention id="written_ng03.21" variable="s3" concept="she" />
        <mention id="written_ng03.26" variable="i" concept="i" />
        <mention id="written_ng03.27" variable="s" concept="she" />
        <mention id="written_ng03.27" variable="s3" concept="she" />
        <mention id="written_ng03.30" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng03.4" variable="w" concept="wake-01" />
        <mention id="written_ng03.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng03.8" variable="a2" concept="ask-02" />
        <mention id="written_ng03.10" variable="r2" concept="request-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng03.14" variable="c" concept="city" />
        <implicitrole id="written_ng03.15" parentvariable="s" parentconcept="settle-03" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng03.15" variable="p" concept="person" />
        <mention id="written_ng03.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng03.18" variable="t" concept="tomato" />
        <implicitrole id="written_ng03.18" parentvariable="t2" parentconcept="tie-01" argument="ARG1" />
        <mention id="written_ng03.19" variable="t" concept="that" />
        <mention id="written_ng03.30" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng03.21" variable="o" concept="one" />
        <mention id="written_ng03.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng03.23" variable="w" concept="we" />
        <mention id="written_ng03.24" variable="w" concept="we" />
        <mention id="written_ng03.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng03.23" variable="p" concept="person" />
        <mention id="written_ng03.25" variable="t" concept="they" />
        <mention id="written_ng03.26" variable="t" concept="they" />
        <mention id="written_ng03.26" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng03.23" variable="o" concept="obligate-01" />
        <mention id="written_ng03.24" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
