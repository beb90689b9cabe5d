<document>
  <sentences docid="written_sa11">
    <amr id="written_sa11.1" order="1" />
    <amr id="written_sa11.2" order="2" />
    <amr id="written_sa11.3" order="3" />
    <amr id="written_sa11.4" order="4" />
    <amr id="written_sa11.5" order="5" />
    <amr id="written_sa11.6" order="6" />
    <amr id="written_sa11.7" order="7" />
    <amr id="written_sa11.8" order="8" />
    <amr id="written_sa11.9" order="9" />
    <amr id="written_sa11.10" order="10" />
    <amr id="written_sa11.11" order="11" />
    <amr id="written_sa11.12" order="12" />
    <amr id="written_sa11.13" order="13" />
    <amr id="written_sa11.14" order="14" />
    <amr id="written_sa11.15" order="15" />
    <amr id="written_sa11.16" order="16" />
    <amr id="written_sa11.17" order="17" />
    <amr id="written_sa11.18" order="18" />
    <amr id="written_sa11.19" order="19" />
    <amr id="written_sa11.20" order="20" />
    <amr id="written_sa11.21" order="21" />
    <amr id="written_sa11.22" order="22" />
    <amr id="written_sa11.23" order="23" />
    <amr id="written_sa11.24" order="24" />
    <amr id="written_sa11.25" order="25" />
    <amr id="written_sa11.26" order="26" />
    <amr id="written_sa11.27" order="27" />
    <amr id="written_sa11.28" order="28" />
    <amr id="written_sa11.29" order="29" />
    <amr id="written_sa11.30" order="30" />
    <amr id="written_sa11.31" order="31" />
    <amr id="written_sa11.32" order="32" />
    <amr id="written_sa11.33" order="33" />
    <amr id="written_sa11.34" order="34" />
    <amr id="written_sa11.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa11.1" variable="w" concept="wind" />
        <mention id="written_sa11.3" variable="p" concept="person" />
        <mention id="written_sa11.4" variable="h" concept="he" />
        <mention id="written_sa11.4" variable="i" concept="i" />
        <mention id="written_sa11.29" variable="p" concept="person" />
        <mention id="written_sa11.34" variable="p" concept="person" />
        <mention id="written_sa11.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa11.1" variable="p" concept="person" />
        <mention id="written_sa11.2" variable="s" concept="she" />
        <mention id="written_sa11.3" variable="s2" concept="she" />
        <mention id="written_sa11.4" variable="y" concept="you" />
        <mention id="written_sa11.5" variable="y" concept="you" />
        <mention id="written_sa11.6" variable="s" concept="she" />
        <mention id="written_sa11.9" variable="y" concept="you" />
        <mention id="written_sa11.11" variable="s" concept="she" />
        <mention id="written_sa11.12" variable="s" concept="she" />
        <mention id="written_sa11.17" variable="w" concept="wind" />
        <mention id="written_sa11.17" variable="s2" concept="she" />
        <mention id="written_sa11.18" variable="s" concept="she" />
        <mention id="written_sa11.19" variable="y" concept="you" />
        <mention id="written_sa11.22" variable="s" concept="she" />
        <mention id="written_sa11.23" variable="s" concept="she" />
        <mention id="written_sa11.26" variable="w" concept="wind" />
        <mention id="written_sa11.26" variable="i" concept="i" />
        <mention id="written_sa11.27" variable="y" concept="you" />
        <mention id="written_sa11.28" variable="s" concept="she" />
        <mention id="written_sa11.29" variable="s" concept="she" />
        <mention id="written_sa11.30" variable="i" concept="i" />
        <mention id="written_sa11.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa11.6" variable="t" concept="tree" />
        <mention id="written_sa11.7" variable="y" concept="you" />
        <mention id="written_sa11.8" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa11.7" variable="f" concept="fall-01" />
        <implicitrole id="written_sa11.8" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa11.9" variable="f" concept="fence" />
        <mention id="written_sa11.10" variable="h" concept="he" />
        <mention id="written_sa11.11" variable="f" concept="fence" />
        <mention id="written_sa11.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa11.12" variable="c2" concept="cottage" />
        <mention id="written_sa11.13" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa11.13" variable="p" concept="person" />
        <mention id="written_sa11.15" variable="m" concept="man" />
        <mention id="written_sa11.20" variable="p" concept="person" />
        <mention id="written_sa11.21" variable="p" concept="person" />
        <mention id="written_sa11.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa11.13" variable="p2" concept="person" />
        <mention id="written_sa11.14" variable="c" concept="child" />
        <mention id="written_sa11.15" variable="h2" concept="he" />
        <mention id="written_sa11.16" variable="b" concept="boy" />
        <implicitrole id="written_sa11.17" parentvariable="c" parentconcept="close-10" argument="ARG2" />
        <mention id="written_sa11.18" variable="h" concept="he" />
        <mention id="written_sa11.19" variable="h" concept="he" />
        <implicitrole id="written_sa11.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sa11.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sa11.24" variable="b" concept="boy" />
        <mention id="written_sa11.25" variable="h" concept="he" />
        <mention id="written_sa11.27" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa11.15" variable="h" concept="house" />
        <mention id="written_sa11.16" variable="i" concept="it" />
        <mention id="written_sa11.30" variable="h" concept="house" />
        <mention id="written_sa11.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa11.15" variable="c" concept="card" />
        <mention id="written_sa11.25" variable="c" concept="card" />
        <implicitrole id="written_sa11.25" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa11.18" variable="p" concept="pass-03" />
        <mention id="written_sa11.19" variable="t" concept="that" />
        <mention id="written_sa11.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa11.25" variable="c2" concept="come-01" />
        <mention id="written_sa11.26" variable="t" concept="that" />
        <mention id="written_sa11.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa11.35" variable="w" concept="wind" />
        <implicitrole id="written_sa11.35" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
