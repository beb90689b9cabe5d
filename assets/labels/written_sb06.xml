<document>
  <sentences docid="written_sb06">
    <amr id="written_sb06.1" order="1" />
    <amr id="written_sb06.2" order="2" />
    <amr id="written_sb06.3" order="3" />
    <amr id="written_sb06.4" order="4" />
    <amr id="written_sb06.5" order="5" />
    <amr id="written_sb06.6" order="6" />
    <amr id="written_sb06.7" order="7" />
    <amr id="written_sb06.8" order="8" />
    <amr id="written_sb06.9" order="9" />
    <amr id="written_sb06.10" order="10" />
    <amr id="written_sb06.11" order="11" />
    <amr id="written_sb06.12" order="12" />
    <amr id="written_sb06.13" order="13" />
    <amr id="written_sb06.14" order="14" />
    <amr id="written_sb06.15" order="15" />
    <amr id="written_sb06.16" order="16" />
    <amr id="written_sb06.17" order="17" />
    <amr id="written_sb06.18" order="18" />
    <amr id="written_sb06.19" order="19" />
    <amr id="written_sb06.20" order="20" />
    <amr id="written_sb06.21" order="21" />
    <amr id="written_sb06.22" order="22" />
    <amr id="written_sb06.23" order="23" />
    <amr id="written_sb06.24" order="24" />
    <amr id="written_sb06.25" order="25" />
    <amr id="written_sb06.26" order="26" />
    <amr id="written_sb06.27" order="27" />
    <amr id="written_sb06.28" order="28" />
    <amr id="written_sb06.29" order="29" />
    <amr id="written_sb06.30" order="30" />
    <amr id="written_sb06.31" order="31" />
    <amr id="written_sb06.32" order="32" />
    <amr id="written_sb06.33" order="33" />
    <amr id="written_sb06.34" order="34" />
    <amr id="written_sb06.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb06.1" variable="w" concept="we" />
        <mention id="written_sb06.5" variable="w" concept="we" />
        <mention id="written_sb06.7" variable="w" concept="we" />
        <mention id="written_sb06.11" variable="w" concept="we" />
        <implicitrole id="written_sb06.16" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="written_sb06.16" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="written_sb06.24" variable="w" concept="we" />
        <mention id="written_sb06.30" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb06.1" variable="p" concept="person" />
        <mention id="written_sb06.3" variable="s" concept="she" />
        <mention id="written_sb06.4" variable="s" concept="she" />
        <mention id="written_sb06.6" variable="s" concept="she" />
        <mention id="written_sb06.9" variable="s" concept="she" />
        <mention id="written_sb06.14" variable="s2" concept="she" />
        <mention id="written_sb06.15" variable="s2" concept="she" />
        <implicitrole id="written_sb06.16" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_sb06.17" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="written_sb06.18" variable="s" concept="she" />
        <mention id="written_sb06.19" variable="s" concept="she" />
        <mention id="written_sb06.23" variable="s" concept="she" />
        <mention id="written_sb06.24" variable="s" concept="she" />
        <mention id="written_sb06.26" variable="s2" concept="she" />
        <mention id="written_sb06.28" variable="s2" concept="she" />
        <mention id="written_sb06.29" variable="s2" concept="she" />
        <mention id="written_sb06.29" variable="i" concept="i" />
        <mention id="written_sb06.34" variable="s" concept="she" />
        <mention id="written_sb06.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb06.1" variable="f" concept="ferryman" />
        <mention id="written_sb06.6" variable="p2" concept="person" />
        <mention id="written_sb06.23" variable="p" concept="person" />
        <mention id="written_sb06.25" variable="h" concept="he" />
        <mention id="written_sb06.26" variable="h" concept="he" />
        <mention id="written_sb06.27" variable="h2" concept="he" />
        <mention id="written_sb06.28" variable="h" concept="he" />
        <mention id="written_sb06.29" variable="y" concept="you" />
        <mention id="written_sb06.30" variable="i" concept="i" />
        <mention id="written_sb06.31" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb06.2" variable="p" concept="person" />
        <mention id="written_sb06.7" variable="p" concept="person" />
        <mention id="written_sb06.15" variable="y" concept="you" />
        <mention id="written_sb06.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb06.2" variable="p2" concept="person" />
        <mention id="written_sb06.11" variable="p" concept="person" />
        <mention id="written_sb06.12" variable="h" concept="he" />
        <mention id="written_sb06.13" variable="i" concept="i" />
        <mention id="written_sb06.14" variable="y" concept="you" />
        <mention id="written_sb06.15" variable="i" concept="i" />
        <mention id="written_sb06.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb06.2" variable="i" concept="i" />
        <mention id="written_sb06.4" variable="i" concept="i" />
        <mention id="written_sb06.17" variable="i2" concept="i" />
        <mention id="written_sb06.18" variable="i" concept="i" />
        <mention id="written_sb06.21" variable="i" concept="i" />
        <mention id="written_sb06.22" variable="y" concept="you" />
        <mention id="written_sb06.23" variable="i2" concept="i" />
        <mention id="written_sb06.32" variable="i" concept="i" />
        <mention id="written_sb06.33" variable="i" concept="i" />
        <mention id="written_sb06.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb06.8" variable="c" concept="cause-01" />
        <mention id="written_sb06.9" variable="c" concept="cause-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb06.16" variable="l" concept="letter" />
        <mention id="written_sb06.17" variable="i" concept="it" />
        <mention id="written_sb06.19" variable="e" concept="envelope" />
        <mention id="written_sb06.20" variable="i" concept="it" />
        <mention id="written_sb06.23" variable="i" concept="it" />
        <mention id="written_sb06.26" variable="i" concept="it" />
        <mention id="written_sb06.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb06.28" variable="p" concept="part" />
        <mention id="written_sb06.29" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb06.33" variable="p" concept="person" />
        <mention id="written_sb06.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb06.34" variable="c" concept="cry-02" />
        <mention id="written_sb06.35" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
