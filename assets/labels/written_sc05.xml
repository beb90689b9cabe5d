<document>
  <sentences docid="written_sc05">
    <amr id="written_sc05.1" order="1" />
    <amr id="written_sc05.2" order="2" />
    <amr id="written_sc05.3" order="3" />
    <amr id="written_sc05.4" order="4" />
    <amr id="written_sc05.5" order="5" />
    <amr id="written_sc05.6" order="6" />
    <amr id="written_sc05.7" order="7" />
    <amr id="written_sc05.8" order="8" />
    <amr id="written_sc05.9" order="9" />
    <amr id="written_sc05.10" order="10" />
    <amr id="written_sc05.11" order="11" />
    <amr id="written_sc05.12" order="12" />
    <amr id="written_sc05.13" order="13" />
    <amr id="written_sc05.14" order="14" />
    <amr id="written_sc05.15" order="15" />
    <amr id="written_sc05.16" order="16" />
    <amr id="written_sc05.17" order="17" />
    <amr id="written_sc05.18" order="18" />
    <amr id="written_sc05.19" order="19" />
    <amr id="written_sc05.20" order="20" />
    <amr id="written_sc05.21" order="21" />
    <amr id="written_sc05.22" order="22" />
    <amr id="written_sc05.23" order="23" />
    <amr id="written_sc05.24" order="24" />
    <amr id="written_sc05.25" order="25" />
    <amr id="written_sc05.26" order="26" />
    <amr id="written_sc05.27" order="27" />
    <amr id="written_sc05.28" order="28" />
    <amr id="written_sc05.29" order="29" />
    <amr id="written_sc05.30" order="30" />
    <amr id="written_sc05.31" order="31" />
    <amr id="written_sc05.32" order="32" />
    <amr id="written_sc05.33" order="33" />
    <amr id="written_sc05.34" order="34" />
    <amr id="written_sc05.35" order="35" />
    <amr id="written_sc05.36" order="36" />
    <amr id="written_sc05.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc05.1" variable="t" concept="tugboat" />
        <mention id="written_sc05.1" variable="s" concept="ship" />
        <mention id="written_sc05.2" variable="s" concept="she" />
        <implicitrole id="written_sc05.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_sc05.13" variable="p" concept="person" />
        <mention id="written_sc05.14" variable="i" concept="i" />
        <mention id="written_sc05.19" variable="i" concept="i" />
        <mention id="written_sc05.20" variable="i" concept="i" />
        <mention id="written_sc05.22" variable="i" concept="i" />
        <mention id="written_sc05.24" variable="t" concept="tug-01" />
        <mention id="written_sc05.24" variable="s" concept="she" />
        <mention id="written_sc05.26" variable="y" concept="you" />
        <mention id="written_sc05.28" variable="i" concept="i" />
        <mention id="written_sc05.30" variable="p" concept="person" />
        <mention id="written_sc05.31" variable="s" concept="she" />
        <mention id="written_sc05.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc05.1" variable="h" concept="harbor" />
        <mention id="written_sc05.9" variable="h" concept="harbor" />
        <mention id="written_sc05.31" variable="h2" concept="harbor" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc05.3" variable="s" concept="say-01" />
        <implicitrole id="written_sc05.4" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc05.4" variable="p" concept="person" />
        <mention id="written_sc05.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc05.7" variable="p2" concept="person" />
        <mention id="written_sc05.11" variable="p" concept="person" />
        <mention id="written_sc05.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc05.8" variable="p" concept="person" />
        <mention id="written_sc05.8" variable="t" concept="this" />
        <mention id="written_sc05.9" variable="i" concept="i" />
        <mention id="written_sc05.10" variable="i" concept="i" />
        <mention id="written_sc05.11" variable="y" concept="you" />
        <mention id="written_sc05.11" variable="y2" concept="you" />
        <mention id="written_sc05.14" variable="s2" concept="she" />
        <mention id="written_sc05.17" variable="s" concept="ship" />
        <mention id="written_sc05.18" variable="s" concept="she" />
        <mention id="written_sc05.21" variable="i" concept="i" />
        <mention id="written_sc05.22" variable="y" concept="you" />
        <mention id="written_sc05.25" variable="l" concept="liner" />
        <mention id="written_sc05.26" variable="s2" concept="she" />
        <mention id="written_sc05.27" variable="i" concept="i" />
        <mention id="written_sc05.30" variable="s2" concept="she" />
        <mention id="written_sc05.31" variable="s3" concept="she" />
        <mention id="written_sc05.33" variable="e" concept="empress" />
        <mention id="written_sc05.34" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc05.12" variable="w" concept="we" />
        <mention id="written_sc05.13" variable="w" concept="we" />
        <mention id="written_sc05.15" variable="w" concept="we" />
        <mention id="written_sc05.16" variable="t" concept="they" />
        <mention id="written_sc05.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc05.12" variable="c" concept="come-01" />
        <implicitrole id="written_sc05.15" parentvariable="o" parentconcept="obligate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc05.30" variable="s" concept="seal" />
        <mention id="written_sc05.31" variable="h" concept="he" />
        <mention id="written_sc05.37" variable="s" concept="seal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc05.31" variable="t" concept="tell-01" />
        <mention id="written_sc05.32" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc05.34" variable="l" concept="look-01" />
        <mention id="written_sc05.35" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc05.36" variable="p" concept="postcard" />
        <mention id="written_sc05.37" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
