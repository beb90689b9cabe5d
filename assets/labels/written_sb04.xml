<document>
  <sentences docid="written_sb04">
    <amr id="written_sb04.1" order="1" />
    <amr id="written_sb04.2" order="2" />
    <amr id="written_sb04.3" order="3" />
    <amr id="written_sb04.4" order="4" />
    <amr id="written_sb04.5" order="5" />
    <amr id="written_sb04.6" order="6" />
    <amr id="written_sb04.7" order="7" />
    <amr id="written_sb04.8" order="8" />
    <amr id="written_sb04.9" order="9" />
    <amr id="written_sb04.10" order="10" />
    <amr id="written_sb04.11" order="11" />
    <amr id="written_sb04.12" order="12" />
    <amr id="written_sb04.13" order="13" />
    <amr id="written_sb04.14" order="14" />
    <amr id="written_sb04.15" order="15" />
    <amr id="written_sb04.16" order="16" />
    <amr id="written_sb04.17" order="17" />
    <amr id="written_sb04.18" order="18" />
    <amr id="written_sb04.19" order="19" />
    <amr id="written_sb04.20" order="20" />
    <amr id="written_sb04.21" order="21" />
    <amr id="written_sb04.22" order="22" />
    <amr id="written_sb04.23" order="23" />
    <amr id="written_sb04.24" order="24" />
    <amr id="written_sb04.25" order="25" />
    <amr id="written_sb04.26" order="26" />
    <amr id="written_sb04.27" order="27" />
    <amr id="written_sb04.28" order="28" />
    <amr id="written_sb04.29" order="29" />
    <amr id="written_sb04.30" order="30" />
    <amr id="written_sb04.31" order="31" />
    <amr id="written_sb04.32" order="32" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb04.1" variable="i" concept="i" />
        <mention id="written_sb04.3" variable="i" concept="i" />
        <mention id="written_sb04.6" variable="i" concept="i" />
        <mention id="written_sb04.7" variable="i" concept="i" />
        <mention id="written_sb04.11" variable="i" concept="i" />
        <mention id="written_sb04.14" variable="i" concept="i" />
        <mention id="written_sb04.19" variable="i" concept="i" />
        <mention id="written_sb04.21" variable="i" concept="i" />
        <mention id="written_sb04.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb04.1" variable="p" concept="person" />
        <mention id="written_sb04.2" variable="s" concept="she" />
        <mention id="written_sb04.6" variable="p" concept="person" />
        <implicitrole id="written_sb04.14" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_sb04.23" variable="p" concept="person" />
        <mention id="written_sb04.24" variable="i" concept="i" />
        <mention id="written_sb04.26" variable="s" concept="she" />
        <mention id="written_sb04.28" variable="s" concept="she" />
        <mention id="written_sb04.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb04.3" variable="s" concept="schoolmaster" />
        <mention id="written_sb04.4" variable="p" concept="person" />
        <mention id="written_sb04.5" variable="h" concept="he" />
        <mention id="written_sb04.6" variable="m2" concept="man" />
        <implicitrole id="written_sb04.13" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_sb04.15" variable="p" concept="person" />
        <mention id="written_sb04.16" variable="h" concept="he" />
        <mention id="written_sb04.17" variable="h" concept="he" />
        <mention id="written_sb04.18" variable="h" concept="he" />
        <mention id="written_sb04.27" variable="p" concept="person" />
        <mention id="written_sb04.28" variable="h" concept="he" />
        <mention id="written_sb04.32" variable="s2" concept="schoolmaster" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb04.3" variable="o" concept="overcoat" />
        <mention id="written_sb04.13" variable="i" concept="it" />
        <mention id="written_sb04.14" variable="g" concept="garment" />
        <mention id="written_sb04.16" variable="i" concept="it" />
        <mention id="written_sb04.17" variable="i" concept="it" />
        <mention id="written_sb04.18" variable="i" concept="it" />
        <mention id="written_sb04.25" variable="c" concept="coat" />
        <mention id="written_sb04.31" variable="c" concept="coat" />
        <mention id="written_sb04.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb04.6" variable="d" concept="die-01" />
        <implicitrole id="written_sb04.7" parentvariable="l" parentconcept="likely-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb04.7" variable="p" concept="person" />
        <mention id="written_sb04.8" variable="y" concept="you" />
        <mention id="written_sb04.9" variable="i" concept="i" />
        <mention id="written_sb04.11" variable="p2" concept="person" />
        <mention id="written_sb04.12" variable="h" concept="he" />
        <mention id="written_sb04.19" variable="p3" concept="person" />
        <mention id="written_sb04.21" variable="p" concept="person" />
        <mention id="written_sb04.25" variable="h" concept="he" />
        <mention id="written_sb04.30" variable="p2" concept="person" />
        <mention id="written_sb04.31" variable="h" concept="he" />
        <mention id="written_sb04.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb04.14" variable="p" concept="person" />
        <mention id="written_sb04.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb04.14" variable="b" concept="bridge" />
        <mention id="written_sb04.15" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb04.16" variable="f" concept="find-01" />
        <mention id="written_sb04.17" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb04.18" variable="p" concept="police" />
        <implicitrole id="written_sb04.19" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sb04.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb04.20" variable="d" concept="drag-01" />
        <mention id="written_sb04.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb04.22" variable="p" concept="priest" />
        <mention id="written_sb04.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb04.22" variable="d" concept="deputation" />
        <mention id="written_sb04.25" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb04.23" variable="o" concept="obligate-01" />
        <mention id="written_sb04.24" variable="o" concept="obligate-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
