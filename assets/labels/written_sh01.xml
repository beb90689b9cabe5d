<document>
  <sentences docid="written_sh01">
    <amr id="written_sh01.1" order="1" />
    <amr id="written_sh01.2" order="2" />
    <amr id="written_sh01.3" order="3" />
    <amr id="written_sh01.4" order="4" />
    <amr id="written_sh01.5" order="5" />
    <amr id="written_sh01.6" order="6" />
    <amr id="written_sh01.7" order="7" />
    <amr id="written_sh01.8" order="8" />
    <amr id="written_sh01.9" order="9" />
    <amr id="written_sh01.10" order="10" />
    <amr id="written_sh01.11" order="11" />
    <amr id="written_sh01.12" order="12" />
    <amr id="written_sh01.13" order="13" />
    <amr id="written_sh01.14" order="14" />
    <amr id="written_sh01.15" order="15" />
    <amr id="written_sh01.16" order="16" />
    <amr id="written_sh01.17" order="17" />
    <amr id="written_sh01.18" order="18" />
    <amr id="written_sh01.19" order="19" />
    <amr id="written_sh01.20" order="20" />
    <amr id="written_sh01.21" order="21" />
    <amr id="written_sh01.22" order="22" />
    <amr id="written_sh01.23" order="23" />
    <amr id="written_sh01.24" order="24" />
    <amr id="written_sh01.25" order="25" />
    <amr id="written_sh01.26" order="26" />
    <amr id="written_sh01.27" order="27" />
    <amr id="written_sh01.28" order="28" />
    <amr id="written_sh01.29" order="29" />
    <amr id="written_sh01.30" order="30" />
    <amr id="written_sh01.31" order="31" />
    <amr id="written_sh01.32" order="32" />
    <amr id="written_sh01.33" order="33" />
    <amr id="written_sh01.34" order="34" />
    <amr id="written_sh01.35" order="35" />
    <amr id="written_sh01.36" order="36" />
    <amr id="written_sh01.37" order="37" />
    <amr id="written_sh01.38" order="38" />
    <amr id="written_sh01.39" order="39" />
    <amr id="written_sh01.40" order="40" />
    <amr id="written_sh01.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh01.1" variable="i" concept="i" />
        <mention id="written_sh01.2" variable="i" concept="i" />
        <mention id="written_sh01.3" variable="i" concept="i" />
        <mention id="written_sh01.6" variable="y" concept="you" />
        <mention id="written_sh01.7" variable="i" concept="i" />
        <mention id="written_sh01.8" variable="y" concept="you" />
        <mention id="written_sh01.10" variable="i" concept="i" />
        <mention id="written_sh01.11" variable="i" concept="i" />
        <mention id="written_sh01.12" variable="i" concept="i" />
        <mention id="written_sh01.13" variable="s3" concept="sir" />
        <mention id="written_sh01.20" variable="i" concept="i" />
        <mention id="written_sh01.22" variable="i" concept="i" />
        <implicitrole id="written_sh01.25" parentvariable="s" parentconcept="suggest-01" argument="ARG0" />
        <mention id="written_sh01.27" variable="y" concept="you" />
        <mention id="written_sh01.28" variable="y" concept="you" />
        <mention id="written_sh01.29" variable="i" concept="i" />
        <mention id="written_sh01.31" variable="y" concept="you" />
        <mention id="written_sh01.32" variable="i" concept="i" />
        <mention id="written_sh01.34" variable="i" concept="i" />
        <mention id="written_sh01.37" variable="i" concept="i" />
        <mention id="written_sh01.38" variable="i" concept="it" />
        <mention id="written_sh01.39" variable="i" concept="i" />
        <mention id="written_sh01.40" variable="i" concept="i" />
        <mention id="written_sh01.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh01.1" variable="l" concept="letter" />
        <mention id="written_sh01.3" variable="n" concept="notice-03" />
        <mention id="written_sh01.4" variable="i" concept="it" />
        <mention id="written_sh01.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh01.1" variable="h" concept="hall" />
        <implicitrole id="written_sh01.8" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sh01.26" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh01.1" variable="d" concept="die-01" />
        <mention id="written_sh01.20" variable="d" concept="die-01" />
        <implicitrole id="written_sh01.23" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh01.2" variable="p" concept="porter" />
        <mention id="written_sh01.38" variable="p" concept="porter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh01.2" variable="p2" concept="person" />
        <implicitrole id="written_sh01.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh01.4" variable="h" concept="he" />
        <mention id="written_sh01.11" variable="h" concept="he" />
        <mention id="written_sh01.12" variable="y" concept="you" />
        <mention id="written_sh01.13" variable="i" concept="i" />
        <mention id="written_sh01.14" variable="i" concept="i" />
        <mention id="written_sh01.15" variable="h" concept="he" />
        <implicitrole id="written_sh01.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh01.25" variable="h" concept="he" />
        <implicitrole id="written_sh01.32" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh01.33" variable="h" concept="he" />
        <mention id="written_sh01.37" variable="p" concept="person" />
        <mention id="written_sh01.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh01.10" variable="l" concept="live-01" />
        <mention id="written_sh01.11" variable="f" concept="fact" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh01.13" variable="s2" concept="see-01" />
        <mention id="written_sh01.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh01.16" variable="r" concept="registrar" />
        <mention id="written_sh01.17" variable="t" concept="they" />
        <mention id="written_sh01.18" variable="t" concept="they" />
        <mention id="written_sh01.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh01.19" variable="o" concept="other" />
        <implicitrole id="written_sh01.19" parentvariable="r" parentconcept="regard-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh01.21" variable="p" concept="person" />
        <mention id="written_sh01.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh01.22" variable="c" concept="consult-01" />
        <mention id="written_sh01.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh01.24" variable="p" concept="possible-01" />
        <mention id="written_sh01.25" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh01.28" variable="b" concept="bear-02" />
        <mention id="written_sh01.30" variable="i" concept="it" />
        <implicitrole id="written_sh01.33" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
        <mention id="written_sh01.36" variable="e" concept="event" />
        <mention id="written_sh01.39" variable="a" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh01.32" variable="s" concept="say-01" />
        <implicitrole id="written_sh01.33" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh01.33" variable="s" concept="she" />
        <mention id="written_sh01.34" variable="s" concept="she" />
        <mention id="written_sh01.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh01.34" variable="w" concept="write-01" />
        <implicitrole id="written_sh01.34" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
