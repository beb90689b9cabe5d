<document>
  <sentences docid="written_si03">
    <amr id="written_si03.1" order="1" />
    <amr id="written_si03.2" order="2" />
    <amr id="written_si03.3" order="3" />
    <amr id="written_si03.4" order="4" />
    <amr id="written_si03.5" order="5" />
    <amr id="written_si03.6" order="6" />
    <amr id="written_si03.7" order="7" />
    <amr id="written_si03.8" order="8" />
    <amr id="written_si03.9" order="9" />
    <amr id="written_si03.10" order="10" />
    <amr id="written_si03.11" order="11" />
    <amr id="written_si03.12" order="12" />
    <amr id="written_si03.13" order="13" />
    <amr id="written_si03.14" order="14" />
    <amr id="written_si03.15" order="15" />
    <amr id="written_si03.16" order="16" />
    <amr id="written_si03.17" order="17" />
    <amr id="written_si03.18" order="18" />
    <amr id="written_si03.19" order="19" />
    <amr id="written_si03.20" order="20" />
    <amr id="written_si03.21" order="21" />
    <amr id="written_si03.22" order="22" />
    <amr id="written_si03.23" order="23" />
    <amr id="written_si03.24" order="24" />
    <amr id="written_si03.25" order="25" />
    <amr id="written_si03.26" order="26" />
    <amr id="written_si03.27" order="27" />
    <amr id="written_si03.28" order="28" />
    <amr id="written_si03.29" order="29" />
    <amr id="written_si03.30" order="30" />
    <amr id="written_si03.31" order="31" />
    <amr id="written_si03.32" order="32" />
    <amr id="written_si03.33" order="33" />
    <amr id="written_si03.34" order="34" />
    <amr id="written_si03.35" order="35" />
    <amr id="written_si03.36" order="36" />
    <amr id="written_si03.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si03.1" variable="p" concept="princess" />
        <mention id="written_si03.3" variable="s2" concept="she" />
        <mention id="written_si03.32" variable="p2" concept="princess" />
        <implicitrole id="written_si03.32" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <mention id="written_si03.33" variable="s" concept="she" />
        <mention id="written_si03.36" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si03.1" variable="y" concept="yawn-01" />
        <mention id="written_si03.2" variable="i" concept="it" />
        <mention id="written_si03.9" variable="y2" concept="yawn-01" />
        <mention id="written_si03.11" variable="o" concept="one" />
        <mention id="written_si03.12" variable="i" concept="it" />
        <mention id="written_si03.13" variable="i" concept="it" />
        <mention id="written_si03.14" variable="i" concept="it" />
        <mention id="written_si03.21" variable="i" concept="it" />
        <mention id="written_si03.22" variable="i" concept="it" />
        <mention id="written_si03.23" variable="i" concept="it" />
        <implicitrole id="written_si03.23" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_si03.27" variable="t" concept="thing" />
        <mention id="written_si03.28" variable="i" concept="it" />
        <mention id="written_si03.29" variable="i" concept="it" />
        <mention id="written_si03.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si03.4" variable="k" concept="king" />
        <mention id="written_si03.32" variable="p" concept="person" />
        <mention id="written_si03.37" variable="k2" concept="king" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si03.4" variable="p" concept="promise-01" />
        <mention id="written_si03.37" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si03.4" variable="h" concept="half" />
        <mention id="written_si03.37" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si03.6" variable="p" concept="product" />
        <mention id="written_si03.7" variable="h" concept="he" />
        <implicitrole id="written_si03.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_si03.12" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si03.15" variable="b" concept="boy" />
        <mention id="written_si03.16" variable="h" concept="he" />
        <mention id="written_si03.21" variable="p" concept="person" />
        <mention id="written_si03.22" variable="y" concept="you" />
        <mention id="written_si03.23" variable="y" concept="you" />
        <mention id="written_si03.24" variable="h" concept="he" />
        <implicitrole id="written_si03.24" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_si03.25" variable="h" concept="he" />
        <mention id="written_si03.27" variable="h2" concept="he" />
        <mention id="written_si03.28" variable="h" concept="he" />
        <mention id="written_si03.29" variable="h" concept="he" />
        <mention id="written_si03.30" variable="h" concept="he" />
        <mention id="written_si03.31" variable="h" concept="he" />
        <mention id="written_si03.32" variable="h2" concept="he" />
        <mention id="written_si03.33" variable="p" concept="person" />
        <mention id="written_si03.34" variable="h" concept="he" />
        <mention id="written_si03.35" variable="s" concept="sweep-01" />
        <mention id="written_si03.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si03.7" variable="w2" concept="woman" />
        <mention id="written_si03.8" variable="p" concept="person" />
        <mention id="written_si03.9" variable="y" concept="you" />
        <mention id="written_si03.12" variable="s2" concept="she" />
        <mention id="written_si03.15" variable="i" concept="i" />
        <mention id="written_si03.16" variable="s" concept="she" />
        <implicitrole id="written_si03.21" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si03.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si03.13" variable="p" concept="pedlar" />
        <mention id="written_si03.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si03.15" variable="t" concept="they" />
        <mention id="written_si03.17" variable="y" concept="yawn" />
        <mention id="written_si03.18" variable="t" concept="they" />
        <mention id="written_si03.19" variable="t" concept="they" />
        <mention id="written_si03.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si03.23" variable="o" concept="obligate-01" />
        <mention id="written_si03.24" variable="a2" concept="advise-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si03.25" variable="p" concept="parliament" />
        <mention id="written_si03.26" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
