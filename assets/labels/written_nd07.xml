<document>
  <sentences docid="written_nd07">
    <amr id="written_nd07.1" order="1" speaker="Dov" />
    <amr id="written_nd07.2" order="2" speaker="Dov" />
    <amr id="written_nd07.3" order="3" speaker="Lucinda" />
    <amr id="written_nd07.4" order="4" speaker="Dov" />
    <amr id="written_nd07.5" order="5" speaker="Lucinda" />
    <amr id="written_nd07.6" order="6" speaker="Dov" />
    <amr id="written_nd07.7" order="7" speaker="Lucinda" />
    <amr id="written_nd07.8" order="8" speaker="Dov" />
    <amr id="written_nd07.9" order="9" speaker="Lucinda" />
    <amr id="written_nd07.10" order="10" speaker="Pavel" />
    <amr id="written_nd07.11" order="11" speaker="Lucinda" />
    <amr id="written_nd07.12" order="12" speaker="Dov" />
    <amr id="written_nd07.13" order="13" speaker="Pavel" />
    <amr id="written_nd07.14" order="14" speaker="Pavel" />
    <amr id="written_nd07.15" order="15" speaker="Dov" />
    <amr id="written_nd07.16" order="16" speaker="Dov" />
    <amr id="written_nd07.17" order="17" speaker="Lucinda" />
    <amr id="written_nd07.18" order="18" speaker="Dov" />
    <amr id="written_nd07.19" order="19" speaker="Lucinda" />
    <amr id="written_nd07.20" order="20" speaker="Dov" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd07.1" variable="w" concept="we" />
        <mention id="written_nd07.12" variable="w" concept="we" />
        <mention id="written_nd07.20" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd07.1" variable="e" concept="email-01" />
        <mention id="written_nd07.14" variable="e" concept="email-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd07.1" variable="p" concept="person" />
        <implicitrole id="written_nd07.1" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="written_nd07.2" variable="s" concept="she" />
        <mention id="written_nd07.4" variable="s2" concept="she" />
        <mention id="written_nd07.7" variable="s2" concept="she" />
        <mention id="written_nd07.13" variable="s2" concept="she" />
        <mention id="written_nd07.15" variable="s2" concept="she" />
        <mention id="written_nd07.16" variable="s" concept="she" />
        <mention id="written_nd07.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_nd07.1" parentvariable="f" parentconcept="fight-01" argument="ARG1" />
        <mention id="written_nd07.2" variable="p" concept="person" />
        <mention id="written_nd07.4" variable="h" concept="he" />
        <implicitrole id="written_nd07.5" parentvariable="c" parentconcept="cover-up-04" argument="ARG0" />
        <mention id="written_nd07.6" variable="h" concept="he" />
        <mention id="written_nd07.8" variable="h" concept="he" />
        <mention id="written_nd07.13" variable="g" concept="guy" />
        <mention id="written_nd07.15" variable="h" concept="he" />
        <mention id="written_nd07.17" variable="h" concept="he" />
        <mention id="written_nd07.18" variable="h" concept="he" />
        <mention id="written_nd07.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd07.2" variable="e" concept="eat-01" />
        <implicitrole id="written_nd07.4" parentvariable="n2" parentconcept="notice-01" argument="ARG1" />
        <implicitrole id="written_nd07.5" parentvariable="c" parentconcept="cover-up-04" argument="ARG1" />
        <implicitrole id="written_nd07.18" parentvariable="c2" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd07.2" variable="c" concept="cake" />
        <mention id="written_nd07.3" variable="t" concept="thing" />
        <mention id="written_nd07.6" variable="i" concept="it" />
        <mention id="written_nd07.7" variable="i2" concept="it" />
        <mention id="written_nd07.16" variable="c" concept="cake" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd07.4" variable="s" concept="smooth-06" />
        <mention id="written_nd07.5" variable="c" concept="cover-up-04" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd07.5" variable="i" concept="i" />
        <mention id="written_nd07.7" variable="i" concept="i" />
        <mention id="written_nd07.8" variable="y" concept="you" />
        <mention id="written_nd07.9" variable="i" concept="i" />
        <mention id="written_nd07.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_nd07.8" parentvariable="s2" parentconcept="sure-02" argument="ARG0" />
        <mention id="written_nd07.14" variable="y" concept="you" />
        <mention id="written_nd07.15" variable="i" concept="i" />
        <mention id="written_nd07.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd07.8" variable="s" concept="sandwich" />
        <mention id="written_nd07.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd07.8" variable="e" concept="eat-01" />
        <mention id="written_nd07.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd07.9" variable="p" concept="person" />
        <mention id="written_nd07.11" variable="y" concept="you" />
        <mention id="written_nd07.12" variable="p3" concept="person" />
        <mention id="written_nd07.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd07.9" variable="t" concept="think-01" />
        <mention id="written_nd07.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd07.13" variable="o" concept="offer-01" />
        <mention id="written_nd07.14" variable="p" concept="part" />
        <mention id="written_nd07.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd07.16" variable="p" concept="person" />
        <mention id="written_nd07.18" variable="p" concept="person" />
        <implicitrole id="written_nd07.18" parentvariable="c2" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_nd07.20" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd07.18" variable="a" concept="and" />
        <mention id="written_nd07.19" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
