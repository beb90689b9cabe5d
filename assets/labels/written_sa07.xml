<document>
  <sentences docid="written_sa07">
    <amr id="written_sa07.1" order="1" />
    <amr id="written_sa07.2" order="2" />
    <amr id="written_sa07.3" order="3" />
    <amr id="written_sa07.4" order="4" />
    <amr id="written_sa07.5" order="5" />
    <amr id="written_sa07.6" order="6" />
    <amr id="written_sa07.7" order="7" />
    <amr id="written_sa07.8" order="8" />
    <amr id="written_sa07.9" order="9" />
    <amr id="written_sa07.10" order="10" />
    <amr id="written_sa07.11" order="11" />
    <amr id="written_sa07.12" order="12" />
    <amr id="written_sa07.13" order="13" />
    <amr id="written_sa07.14" order="14" />
    <amr id="written_sa07.15" order="15" />
    <amr id="written_sa07.16" order="16" />
    <amr id="written_sa07.17" order="17" />
    <amr id="written_sa07.18" order="18" />
    <amr id="written_sa07.19" order="19" />
    <amr id="written_sa07.20" order="20" />
    <amr id="written_sa07.21" order="21" />
    <amr id="written_sa07.22" order="22" />
    <amr id="written_sa07.23" order="23" />
    <amr id="written_sa07.24" order="24" />
    <amr id="written_sa07.25" order="25" />
    <amr id="written_sa07.26" order="26" />
    <amr id="written_sa07.27" order="27" />
    <amr id="written_sa07.28" order="28" />
    <amr id="written_sa07.29" order="29" />
    <amr id="written_sa07.30" order="30" />
    <amr id="written_sa07.31" order="31" />
    <amr id="written_sa07.32" order="32" />
    <amr id="written_sa07.33" order="33" />
    <amr id="written_sa07.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa07.1" variable="a" concept="ant" />
        <implicitrole id="written_sa07.1" parentvariable="e" parentconcept="elect-01" argument="ARG0" />
        <mention id="written_sa07.2" variable="t" concept="they" />
        <mention id="written_sa07.3" variable="t" concept="they" />
        <mention id="written_sa07.3" variable="w" concept="we" />
        <mention id="written_sa07.4" variable="y" concept="you" />
        <mention id="written_sa07.5" variable="w" concept="we" />
        <mention id="written_sa07.6" variable="y" concept="you" />
        <mention id="written_sa07.9" variable="t" concept="they" />
        <mention id="written_sa07.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa07.1" variable="e" concept="elect-01" />
        <mention id="written_sa07.7" variable="i" concept="it" />
        <mention id="written_sa07.17" variable="v" concept="vote-01" />
        <implicitrole id="written_sa07.25" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa07.2" variable="b" concept="beetle" />
        <mention id="written_sa07.3" variable="h" concept="he" />
        <mention id="written_sa07.16" variable="b2" concept="beetle" />
        <implicitrole id="written_sa07.16" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_sa07.25" variable="b" concept="beetle" />
        <mention id="written_sa07.26" variable="i" concept="i" />
        <mention id="written_sa07.33" variable="b" concept="beetle" />
        <mention id="written_sa07.34" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa07.5" variable="q" concept="queen" />
        <mention id="written_sa07.10" variable="q" concept="queen" />
        <mention id="written_sa07.14" variable="q" concept="queen" />
        <mention id="written_sa07.15" variable="s2" concept="she" />
        <mention id="written_sa07.31" variable="q" concept="queen" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa07.6" variable="o" concept="obligate-01" />
        <mention id="written_sa07.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa07.9" variable="s" concept="snail" />
        <mention id="written_sa07.10" variable="m" concept="madam" />
        <mention id="written_sa07.10" variable="p" concept="person" />
        <mention id="written_sa07.11" variable="i" concept="i" />
        <mention id="written_sa07.13" variable="i" concept="i" />
        <mention id="written_sa07.19" variable="s2" concept="snail" />
        <mention id="written_sa07.23" variable="s" concept="snail" />
        <mention id="written_sa07.24" variable="s" concept="she" />
        <mention id="written_sa07.25" variable="y" concept="you" />
        <mention id="written_sa07.26" variable="y" concept="you" />
        <mention id="written_sa07.27" variable="i" concept="i" />
        <mention id="written_sa07.28" variable="y" concept="you" />
        <mention id="written_sa07.29" variable="s2" concept="she" />
        <mention id="written_sa07.30" variable="s" concept="she" />
        <implicitrole id="written_sa07.32" parentvariable="r" parentconcept="reign-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa07.10" variable="s3" concept="stand-11" />
        <implicitrole id="written_sa07.13" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa07.14" variable="p" concept="plan-01" />
        <mention id="written_sa07.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa07.18" variable="p3" concept="person" />
        <mention id="written_sa07.18" variable="p2" concept="person" />
        <mention id="written_sa07.19" variable="s" concept="she" />
        <mention id="written_sa07.20" variable="s" concept="she" />
        <mention id="written_sa07.33" variable="p" concept="person" />
        <mention id="written_sa07.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa07.19" variable="g" concept="grain" />
        <mention id="written_sa07.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa07.20" variable="p" concept="put-01" />
        <mention id="written_sa07.33" variable="m" concept="mistake-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa07.21" variable="a" concept="ant" />
        <mention id="written_sa07.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa07.25" variable="w" concept="win-01" />
        <implicitrole id="written_sa07.26" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa07.28" variable="l" concept="lay-01" />
        <mention id="written_sa07.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sa07.30" variable="r" concept="rule-03" />
        <mention id="written_sa07.32" variable="r" concept="reign-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sa07.31" variable="l" concept="lay-01" />
        <implicitrole id="written_sa07.31" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sa07.33" variable="c" concept="confess-01" />
        <mention id="written_sa07.34" variable="s" concept="say-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
