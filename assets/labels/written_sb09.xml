<document>
  <sentences docid="written_sb09">
    <amr id="written_sb09.1" order="1" />
    <amr id="written_sb09.2" order="2" />
    <amr id="written_sb09.3" order="3" />
    <amr id="written_sb09.4" order="4" />
    <amr id="written_sb09.5" order="5" />
    <amr id="written_sb09.6" order="6" />
    <amr id="written_sb09.7" order="7" />
    <amr id="written_sb09.8" order="8" />
    <amr id="written_sb09.9" order="9" />
    <amr id="written_sb09.10" order="10" />
    <amr id="written_sb09.11" order="11" />
    <amr id="written_sb09.12" order="12" />
    <amr id="written_sb09.13" order="13" />
    <amr id="written_sb09.14" order="14" />
    <amr id="written_sb09.15" order="15" />
    <amr id="written_sb09.16" order="16" />
    <amr id="written_sb09.17" order="17" />
    <amr id="written_sb09.18" order="18" />
    <amr id="written_sb09.19" order="19" />
    <amr id="written_sb09.20" order="20" />
    <amr id="written_sb09.21" order="21" />
    <amr id="written_sb09.22" order="22" />
    <amr id="written_sb09.23" order="23" />
    <amr id="written_sb09.24" order="24" />
    <amr id="written_sb09.25" order="25" />
    <amr id="written_sb09.26" order="26" />
    <amr id="written_sb09.27" order="27" />
    <amr id="written_sb09.28" order="28" />
    <amr id="written_sb09.29" order="29" />
    <amr id="written_sb09.30" order="30" />
    <amr id="written_sb09.31" order="31" />
    <amr id="written_sb09.32" order="32" />
    <amr id="written_sb09.33" order="33" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb09.1" variable="i" concept="i" />
        <mention id="written_sb09.8" variable="i" concept="i" />
        <mention id="written_sb09.12" variable="i" concept="i" />
        <mention id="written_sb09.13" variable="i" concept="i" />
        <mention id="written_sb09.15" variable="i" concept="i" />
        <mention id="written_sb09.21" variable="i" concept="i" />
        <mention id="written_sb09.31" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb09.1" variable="p" concept="person" />
        <mention id="written_sb09.2" variable="s2" concept="she" />
        <mention id="written_sb09.3" variable="s" concept="she" />
        <mention id="written_sb09.6" variable="y" concept="you" />
        <mention id="written_sb09.7" variable="y" concept="you" />
        <mention id="written_sb09.8" variable="p" concept="person" />
        <mention id="written_sb09.11" variable="s" concept="she" />
        <mention id="written_sb09.21" variable="p" concept="person" />
        <mention id="written_sb09.22" variable="s" concept="she" />
        <mention id="written_sb09.23" variable="p" concept="person" />
        <mention id="written_sb09.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb09.1" variable="f" concept="frontier" />
        <mention id="written_sb09.2" variable="i" concept="it" />
        <mention id="written_sb09.30" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb09.2" variable="w" concept="well" />
        <mention id="written_sb09.30" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb09.4" variable="s2" concept="sentry" />
        <mention id="written_sb09.5" variable="h" concept="he" />
        <mention id="written_sb09.6" variable="h" concept="he" />
        <mention id="written_sb09.8" variable="h3" concept="he" />
        <mention id="written_sb09.9" variable="h2" concept="he" />
        <mention id="written_sb09.10" variable="h" concept="he" />
        <mention id="written_sb09.11" variable="h" concept="he" />
        <mention id="written_sb09.12" variable="h" concept="he" />
        <mention id="written_sb09.13" variable="h" concept="he" />
        <mention id="written_sb09.14" variable="h2" concept="he" />
        <mention id="written_sb09.16" variable="y" concept="you" />
        <implicitrole id="written_sb09.17" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb09.18" variable="y" concept="you" />
        <mention id="written_sb09.19" variable="y" concept="you" />
        <mention id="written_sb09.20" variable="y" concept="you" />
        <mention id="written_sb09.32" variable="p" concept="person" />
        <mention id="written_sb09.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb09.8" variable="t" concept="this" />
        <mention id="written_sb09.8" variable="b" concept="bucket" />
        <mention id="written_sb09.9" variable="i" concept="it" />
        <mention id="written_sb09.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb09.9" variable="h" concept="hold-01" />
        <mention id="written_sb09.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb09.11" variable="a" concept="and" />
        <mention id="written_sb09.12" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb09.12" variable="w" concept="we" />
        <mention id="written_sb09.30" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb09.14" variable="p" concept="person" />
        <implicitrole id="written_sb09.15" parentvariable="s" parentconcept="shout-01" argument="ARG0" />
        <mention id="written_sb09.17" variable="s2" concept="sir" />
        <mention id="written_sb09.20" variable="i" concept="i" />
        <mention id="written_sb09.22" variable="o" concept="officer" />
        <mention id="written_sb09.22" variable="y" concept="you" />
        <implicitrole id="written_sb09.23" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sb09.24" variable="y" concept="you" />
        <mention id="written_sb09.25" variable="y" concept="you" />
        <mention id="written_sb09.26" variable="y" concept="you" />
        <mention id="written_sb09.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb09.15" variable="s" concept="shout-01" />
        <mention id="written_sb09.26" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb09.22" variable="b" concept="boy" />
        <mention id="written_sb09.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb09.25" variable="p" concept="person" />
        <mention id="written_sb09.26" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb09.27" variable="h2" concept="have-03" />
        <mention id="written_sb09.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sb09.29" variable="a" concept="arrange-01" />
        <mention id="written_sb09.31" variable="t" concept="treaty" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
